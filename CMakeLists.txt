cmake_minimum_required(VERSION 3.25)
# VTK's and HDF5's package files need the C language.
project(Tissuary VERSION 0.2.0 LANGUAGES C CXX)

option(TISSUARY_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(TISSUARY_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(TISSUARY_TEST_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH "Real data for tests and benchmarks")

include(cmake/Compiler.cmake)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGLWidgets PrintSupport Svg)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
include(cmake/Libraries.cmake)

add_subdirectory(core)

add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
