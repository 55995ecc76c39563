tissuary_add_tests(test_hubs
    SOURCES HubFilesTest.cpp HubsTest.cpp MadeTissue.cpp
    LIBRARIES tissuary_dense_data tissuary_io tissuary_methods tissuary_spatial
)
