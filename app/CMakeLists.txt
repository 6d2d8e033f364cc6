sojourn_sources(sources cli run window)
add_library(sojourn_app STATIC ${sources})
sojourn_widget_target(sojourn_app)
target_link_libraries(sojourn_app PUBLIC sojourn_widgets)

add_executable(sojourn-cli cli_main.cpp)
sojourn_widget_target(sojourn-cli)
target_link_libraries(sojourn-cli PRIVATE sojourn_app)

add_executable(sojourn main.cpp)
sojourn_widget_target(sojourn)
target_link_libraries(sojourn PRIVATE sojourn_app)
