# The scoring of chromatin models, which the benchmark uses too.
add_library(tissuary_chromatin_figures STATIC ChromatinFigures.cpp)
target_link_libraries(tissuary_chromatin_figures PUBLIC tissuary_dragonnfruit tissuary_running tissuary_simulate)

tissuary_add_tests(test_chromatin
    SOURCES GenomeFilesTest.cpp NetTest.cpp RegulationTest.cpp
    LIBRARIES tissuary_chromatin_figures PkgConfig::HTSLIB
)
target_precompile_headers(test_chromatin PRIVATE <Eigen/Core> <QTest>)
