find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(tissuary_testing STATIC support/Metrics.cpp support/Testing.cpp)
target_link_libraries(tissuary_testing PUBLIC Qt6::Test tissuary_data)
target_compile_definitions(tissuary_testing PRIVATE TISSUARY_TEST_DATA="${TISSUARY_TEST_DATA}")

add_library(tissuary_running STATIC support/Running.cpp)
target_link_libraries(tissuary_running PUBLIC tissuary_common tissuary_io tissuary_methods tissuary_testing)

add_library(tissuary_dense_data STATIC support/DenseData.cpp)
target_link_libraries(tissuary_dense_data PUBLIC tissuary_data)

add_library(tissuary_testing_main OBJECT support/CoreMain.cpp)
target_link_libraries(tissuary_testing_main PUBLIC tissuary_testing)

find_package(OpenCV REQUIRED COMPONENTS core imgcodecs imgproc)
find_package(TIFF REQUIRED)
add_library(tissuary_synthetic_slide STATIC support/SyntheticSlide.cpp)
target_link_libraries(tissuary_synthetic_slide PUBLIC Qt6::Core PRIVATE opencv_core opencv_imgcodecs opencv_imgproc TIFF::TIFF)

# One program for the test classes of a folder.
function(tissuary_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE tissuary_testing_main ${ARG_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(core/data)
add_subdirectory(core/numerics)
add_subdirectory(core/expression)
add_subdirectory(core/io)
add_subdirectory(core/regions)
add_subdirectory(core/slides)
add_subdirectory(core/project)
add_subdirectory(core/simulate)
add_subdirectory(core/methods)
add_subdirectory(structure)
add_subdirectory(cli)
add_subdirectory(fuzz)
add_subdirectory(benchmarks)
add_subdirectory(app)
