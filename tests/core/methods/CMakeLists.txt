# Planted tissues and the scoring of real ones, which the benchmark uses too.
add_library(tissuary_starfysh_testing STATIC
    starfysh/ControlMetrics.cpp starfysh/Fits.cpp starfysh/HubMetrics.cpp starfysh/Mixed.cpp starfysh/Planted.cpp starfysh/RealMetrics.cpp starfysh/ReferenceMetrics.cpp
)
target_link_libraries(tissuary_starfysh_testing PUBLIC tissuary_starfysh tissuary_testing tissuary_io)

tissuary_add_tests(test_methods
    SOURCES starfysh/AccuracyTest.cpp starfysh/DeconvolveTest.cpp starfysh/HubSettingsTest.cpp starfysh/ReferenceTest.cpp starfysh/SectionsTest.cpp starfysh/StatesTest.cpp starfysh/VariationalTest.cpp
    LIBRARIES tissuary_starfysh_testing tissuary_methods tissuary_running
)

tissuary_add_tests(test_comparison
    SOURCES compare/CompareTest.cpp enrich/EnrichTest.cpp replicates/ControlsTest.cpp replicates/DesignTest.cpp ScopeTest.cpp
    LIBRARIES tissuary_running tissuary_dense_data tissuary_enrich tissuary_io tissuary_expression tissuary_methods tissuary_project
)

# Tissues with planted patterns, which the benchmark uses too.
add_library(tissuary_made_tissue STATIC hubs/MadeTissue.cpp)
target_link_libraries(tissuary_made_tissue PUBLIC tissuary_dense_data tissuary_io tissuary_methods tissuary_spatial)

tissuary_add_tests(test_hubs SOURCES hubs/HubFilesTest.cpp hubs/HubsTest.cpp LIBRARIES tissuary_made_tissue)

# The scoring of single-cell analyses, which the benchmark uses too.
add_library(tissuary_cell_metrics STATIC cluster/CellMetrics.cpp)
target_link_libraries(tissuary_cell_metrics PUBLIC tissuary_running tissuary_simulate)

tissuary_add_tests(test_cells
    SOURCES annotate/AnnotateTest.cpp branches/BranchesTest.cpp cluster/ClusterTest.cpp decipher/DecipherTest.cpp diversity/DiversityTest.cpp decipher/PathTest.cpp
    LIBRARIES tissuary_cell_metrics tissuary_decipher tissuary_dense_data tissuary_diversity tissuary_project tissuary_spatial
)
target_precompile_headers(test_cells PRIVATE <Eigen/Core> <QTest>)

# The scoring of time courses, which the benchmark uses too.
add_library(tissuary_course_metrics STATIC diisco/CourseMetrics.cpp)
target_link_libraries(tissuary_course_metrics PUBLIC tissuary_diisco tissuary_running tissuary_simulate)

tissuary_add_tests(test_courses SOURCES diisco/ChangesTest.cpp diisco/CourseInputTest.cpp diisco/InteractionsTest.cpp LIBRARIES tissuary_course_metrics)
target_precompile_headers(test_courses PRIVATE <Eigen/Core> <QTest>)

# The scoring of markers and signatures, which the benchmark uses too.
add_library(tissuary_marker_metrics STATIC nsforest/MarkerMetrics.cpp)
target_link_libraries(tissuary_marker_metrics PUBLIC tissuary_running tissuary_simulate)

tissuary_add_tests(test_markers
    SOURCES nsforest/MarkersTest.cpp a2sign/SignaturesTest.cpp
    LIBRARIES tissuary_a2sign tissuary_dense_data tissuary_marker_metrics tissuary_nsforest
)
target_precompile_headers(test_markers PRIVATE <Eigen/Core> <QTest>)

# The scoring of alignments and biomarkers, which the benchmark uses too.
add_library(tissuary_model_metrics STATIC celligner/ModelMetrics.cpp)
target_link_libraries(tissuary_model_metrics PUBLIC tissuary_biomarkers tissuary_celligner tissuary_running tissuary_simulate)

tissuary_add_tests(test_models
    SOURCES celligner/AlignTest.cpp biomarkers/BiomarkersTest.cpp ../io/DepMapFilesTest.cpp
    LIBRARIES tissuary_dense_data tissuary_model_metrics
)
target_precompile_headers(test_models PRIVATE <Eigen/Core> <QTest>)

# The scoring of chromatin models, which the benchmark uses too.
add_library(tissuary_chromatin_metrics STATIC dragonnfruit/ChromatinMetrics.cpp)
target_link_libraries(tissuary_chromatin_metrics PUBLIC tissuary_dragonnfruit tissuary_running tissuary_simulate)

tissuary_add_tests(test_chromatin
    SOURCES dragonnfruit/NetTest.cpp dragonnfruit/RegulationTest.cpp
    LIBRARIES tissuary_chromatin_metrics
)
# It writes its files with htslib.
if(TARGET Found::hts)
    target_sources(test_chromatin PRIVATE ../io/genome/GenomeFilesTest.cpp)
    target_link_libraries(test_chromatin PRIVATE Found::hts)
endif()
target_precompile_headers(test_chromatin PRIVATE <Eigen/Core> <QTest>)

# Planted margins, nuclei and clones, and the scoring of real ones, which the benchmark uses too.
add_library(tissuary_pathology_metrics STATIC pathology/PathologyMetrics.cpp pathology/Specimens.cpp)
target_link_libraries(tissuary_pathology_metrics PUBLIC tissuary_histology tissuary_running PRIVATE opencv_core opencv_imgproc)

tissuary_add_tests(test_pathology SOURCES pathology/NeighboursTest.cpp pathology/PathologyTest.cpp LIBRARIES tissuary_pathology_metrics)

# A run of each analysis on simulated data, which the benchmark uses too.
add_library(tissuary_trials STATIC ../../support/Trials.cpp)
target_link_libraries(tissuary_trials PUBLIC
    tissuary_cell_metrics tissuary_chromatin_metrics tissuary_made_tissue tissuary_pathology_metrics tissuary_starfysh_testing
)
tissuary_add_tests(test_analyses SOURCES AnalysesTest.cpp LIBRARIES tissuary_trials)
