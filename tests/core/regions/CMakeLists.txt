tissuary_add_tests(test_regions SOURCES GeoJsonTest.cpp ShapeTest.cpp LIBRARIES tissuary_regions)
