tissuary_add_tests(test_numerics
    SOURCES AlgebraTest.cpp KernelsTest.cpp PointsTest.cpp WorkersTest.cpp
    LIBRARIES tissuary_numerics PkgConfig::HIGHWAY
)
