cmake_minimum_required(VERSION 3.25)
project(Sojourn VERSION 0.1.0 DESCRIPTION "Discrete-event simulation" LANGUAGES CXX)

option(SOJOURN_WERROR "Treat compiler warnings as errors" OFF)
option(SOJOURN_UNITY_RUNTIME "Compile the runtime as one unit, for speed" ON)
option(SOJOURN_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg PrintSupport)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

if(NOT MSVC)
    # No fused multiply-add, so that every processor gives the same bits.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SOJOURN_WERROR})
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

# Every source file below the calling folder, or below the given sub-folders.
function(sojourn_sources result)
    set(folders ${ARGN})
    if(NOT folders)
        set(folders .)
    endif()
    list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Gives a target that uses Qt Widgets the one shared precompiled header, and runs moc on it.
function(sojourn_widget_target target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(${target} PRIVATE Qt6::Widgets)
    target_precompile_headers(${target} REUSE_FROM sojourn_precompiled)
endfunction()

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "// A library needs a source file.\n")
add_library(sojourn_precompiled STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
set_target_properties(sojourn_precompiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(sojourn_precompiled PRIVATE Qt6::Widgets)
target_precompile_headers(sojourn_precompiled PRIVATE <QtWidgets> <algorithm> <memory> <optional> <vector>)

add_subdirectory(engine)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(widgets)
add_subdirectory(app)
if(SOJOURN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
