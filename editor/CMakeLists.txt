sojourn_sources(sources)
add_library(sojourn_editor STATIC ${sources})
sojourn_widget_target(sojourn_editor)
target_link_libraries(sojourn_editor PUBLIC sojourn_engine sojourn_resources Qt6::Widgets PRIVATE Qt6::Svg)
