find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.74 REQUIRED)
pkg_check_modules(Sleef REQUIRED IMPORTED_TARGET sleef)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

sojourn_sources(sources)
add_library(sojourn_engine STATIC ${sources})
set_target_properties(sojourn_engine PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_link_libraries(sojourn_engine
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json Boost::headers PkgConfig::Sleef ${CSV_LIBRARY})
target_include_directories(sojourn_engine SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_precompile_headers(sojourn_engine PRIVATE
    <QCoreApplication> <QHash> <QJsonArray> <QJsonObject> <QStringList> <algorithm> <memory> <optional> <vector>)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS SOJOURN_VERSION="${PROJECT_VERSION}")

# The event loop inlines the steps that it runs, so the runtime's files are compiled as one.
# Those in its sub-folders stay out of the loop, and are another unit only to build sooner.
sojourn_sources(rare_sources runtime)
set_source_files_properties(${rare_sources} PROPERTIES UNITY_GROUP rare)
file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cpp)
set_source_files_properties(${runtime_sources} PROPERTIES UNITY_GROUP runtime)
set_target_properties(sojourn_engine PROPERTIES UNITY_BUILD ${SOJOURN_UNITY_RUNTIME} UNITY_BUILD_MODE GROUP)
