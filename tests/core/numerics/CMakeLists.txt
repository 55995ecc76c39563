tissuary_add_tests(test_numerics
    SOURCES AlgebraTest.cpp KernelsTest.cpp PointsTest.cpp TerritoriesTest.cpp WorkersTest.cpp
    LIBRARIES tissuary_spatial Found::hwy
)
