tissuary_add_tests(test_structure SOURCES StructureTest.cpp LIBRARIES tissuary_methods)
target_compile_definitions(test_structure PRIVATE TISSUARY_SOURCE="${PROJECT_SOURCE_DIR}")
