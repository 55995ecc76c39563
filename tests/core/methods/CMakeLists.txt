# Planted tissues and the scoring of real ones, which the benchmark uses too.
add_library(tissuary_starfysh_testing STATIC
    ControlFigures.cpp Fits.cpp HubFigures.cpp Mixed.cpp Planted.cpp RealFigures.cpp ReferenceFigures.cpp
)
target_link_libraries(tissuary_starfysh_testing PUBLIC tissuary_starfysh tissuary_testing tissuary_io)

tissuary_add_tests(test_methods
    SOURCES AccuracyTest.cpp DeconvolveTest.cpp HubSettingsTest.cpp ReferenceTest.cpp SectionsTest.cpp StatesTest.cpp VariationalTest.cpp
    LIBRARIES tissuary_starfysh_testing tissuary_methods tissuary_running
)

tissuary_add_tests(test_comparison
    SOURCES CompareTest.cpp EnrichTest.cpp ScopeTest.cpp
    LIBRARIES tissuary_dense_data tissuary_enrich tissuary_io tissuary_measures tissuary_methods tissuary_project
)
