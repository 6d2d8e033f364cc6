# The library named plain QCustomPlot is built for Qt 5: it links, and then aborts.
find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 REQUIRED)
find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h REQUIRED)
add_library(QCustomPlot::Qt6 UNKNOWN IMPORTED GLOBAL)
set_target_properties(QCustomPlot::Qt6 PROPERTIES
    IMPORTED_LOCATION ${QCUSTOMPLOT_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${QCUSTOMPLOT_INCLUDE_DIR}
    INTERFACE_LINK_LIBRARIES Qt6::PrintSupport)

sojourn_sources(sources)
add_library(sojourn_widgets STATIC ${sources})
sojourn_widget_target(sojourn_widgets)
target_link_libraries(sojourn_widgets PUBLIC sojourn_editor PRIVATE QCustomPlot::Qt6 Qt6::Svg)
