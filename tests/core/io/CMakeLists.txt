find_package(ZLIB REQUIRED)

tissuary_add_tests(test_io
    SOURCES Fixtures.cpp FolderTest.cpp GeneSetTest.cpp RealDataTest.cpp ResultWriterTest.cpp TableTest.cpp
    LIBRARIES tissuary_io ZLIB::ZLIB
)
target_precompile_headers(test_io PRIVATE <QTest>)

add_subdirectory(hdf5)
add_subdirectory(parquet)
