# Time and memory are read with getrusage.
if(UNIX)
    add_executable(benchmark_deconvolve DeconvolveBenchmark.cpp)
    target_link_libraries(benchmark_deconvolve PRIVATE tissuary_starfysh_testing)
endif()
