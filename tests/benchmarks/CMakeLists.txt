# Time and memory are read with getrusage.
if(UNIX)
    add_executable(benchmark_deconvolve DeconvolveBenchmark.cpp)
    target_link_libraries(benchmark_deconvolve PRIVATE tissuary_starfysh_testing)

    find_package(HDF5 REQUIRED COMPONENTS C)
    add_executable(benchmark_open OpenBenchmark.cpp)
    target_link_libraries(benchmark_open PRIVATE tissuary_io tissuary_project hdf5::hdf5)

    add_executable(benchmark_slide SlideBenchmark.cpp)
    target_link_libraries(benchmark_slide PRIVATE tissuary_regions tissuary_slides tissuary_synthetic_slide)
endif()

add_executable(benchmark_analyses AnalysesBenchmark.cpp)
target_link_libraries(benchmark_analyses PRIVATE tissuary_trials)

add_executable(benchmark_cells CellsBenchmark.cpp)
target_link_libraries(benchmark_cells PRIVATE tissuary_cell_metrics)

add_executable(benchmark_scale ScaleBenchmark.cpp)
target_link_libraries(benchmark_scale PRIVATE tissuary_cell_metrics tissuary_project)
target_compile_definitions(benchmark_scale PRIVATE TISSUARY_SCANPY_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/with_scanpy.py")

add_executable(benchmark_courses CoursesBenchmark.cpp)
target_link_libraries(benchmark_courses PRIVATE tissuary_course_metrics)

add_executable(benchmark_markers MarkersBenchmark.cpp)
target_link_libraries(benchmark_markers PRIVATE tissuary_marker_metrics)

add_executable(benchmark_models ModelsBenchmark.cpp)
target_link_libraries(benchmark_models PRIVATE tissuary_model_metrics)

if(TARGET Found::hts)
    add_executable(benchmark_chromatin ChromatinBenchmark.cpp)
    target_link_libraries(benchmark_chromatin PRIVATE tissuary_chromatin_metrics Found::hts)
endif()

add_executable(benchmark_compare CompareBenchmark.cpp)
target_link_libraries(benchmark_compare PRIVATE tissuary_enrich tissuary_methods)

add_executable(benchmark_start StartBenchmark.cpp)
target_link_libraries(benchmark_start PRIVATE tissuary_testing Qt6::Gui)
add_dependencies(benchmark_start tissuary)

add_executable(benchmark_pathology PathologyBenchmark.cpp)
target_link_libraries(benchmark_pathology PRIVATE tissuary_pathology_metrics)
