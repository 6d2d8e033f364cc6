# Icons and examples, compiled in as :/icons/... and :/examples/...
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg examples/*.sojourn)
add_library(sojourn_resources STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(sojourn_resources PUBLIC Qt6::Core)
qt_add_resources(sojourn_resources sojourn PREFIX / FILES ${files})
