find_package(HDF5 REQUIRED COMPONENTS C)

tissuary_add_tests(test_hdf5
    SOURCES AnnDataTest.cpp H5adWriterTest.cpp Hdf5FaultTest.cpp Hdf5Fixtures.cpp TenxAndLoomTest.cpp
    LIBRARIES tissuary_io hdf5::hdf5 Found::lzf
)
target_precompile_headers(test_hdf5 PRIVATE <QTest>)
