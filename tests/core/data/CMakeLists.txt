tissuary_add_tests(test_data SOURCES DataTest.cpp SubsetTest.cpp LIBRARIES tissuary_analysis)
tissuary_add_tests(test_matrix SOURCES MatrixTest.cpp LIBRARIES tissuary_data)
