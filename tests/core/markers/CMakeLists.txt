# The scoring of markers and signatures, which the benchmark uses too.
add_library(tissuary_marker_figures STATIC MarkerFigures.cpp)
target_link_libraries(tissuary_marker_figures PUBLIC tissuary_running tissuary_simulate)

tissuary_add_tests(test_markers
    SOURCES MarkersTest.cpp SignaturesTest.cpp
    LIBRARIES tissuary_a2sign tissuary_dense_data tissuary_marker_figures tissuary_nsforest
)
target_precompile_headers(test_markers PRIVATE <Eigen/Core> <QTest>)
