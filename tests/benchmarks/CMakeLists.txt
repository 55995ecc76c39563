# Time and memory are read with getrusage.
if(UNIX)
    add_executable(benchmark_deconvolve DeconvolveBenchmark.cpp)
    target_link_libraries(benchmark_deconvolve PRIVATE tissuary_starfysh_testing)
endif()

add_executable(benchmark_start StartBenchmark.cpp)
target_link_libraries(benchmark_start PRIVATE tissuary_testing Qt6::Gui)
add_dependencies(benchmark_start tissuary)
