# The scoring of alignments and biomarkers, which the benchmark uses too.
add_library(tissuary_model_figures STATIC ModelFigures.cpp)
target_link_libraries(tissuary_model_figures PUBLIC tissuary_biomarkers tissuary_celligner tissuary_running tissuary_simulate)

tissuary_add_tests(test_models
    SOURCES AlignTest.cpp BiomarkersTest.cpp DepMapFilesTest.cpp
    LIBRARIES tissuary_dense_data tissuary_model_figures
)
target_precompile_headers(test_models PRIVATE <Eigen/Core> <QTest>)
