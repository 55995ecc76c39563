# The scoring of single-cell analyses, which the benchmark uses too.
add_library(tissuary_cell_figures STATIC CellFigures.cpp)
target_link_libraries(tissuary_cell_figures PUBLIC tissuary_running tissuary_simulate)

tissuary_add_tests(test_cells
    SOURCES ClusterTest.cpp DecipherTest.cpp DiversityTest.cpp PathTest.cpp
    LIBRARIES tissuary_cell_figures tissuary_decipher tissuary_dense_data tissuary_diversity tissuary_project tissuary_spatial
)
target_precompile_headers(test_cells PRIVATE <Eigen/Core> <QTest>)
