find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)

tissuary_add_tests(test_io
    SOURCES
        AnnotationTest.cpp Archives.cpp ArchiveTest.cpp Fixtures.cpp FolderTest.cpp GeneSetTest.cpp InspectTest.cpp
        output/OutputFolderTest.cpp PlatformTest.cpp RealDataTest.cpp ReportsTest.cpp output/ResultWriterTest.cpp SampleFiles.cpp
        droplets/CellCallingTest.cpp PipelineTest.cpp source/ObjectsTest.cpp source/SurveyTest.cpp tables/BulkTableTest.cpp
        SamplesTest.cpp TableTest.cpp VariationTest.cpp
    LIBRARIES tissuary_dense_data tissuary_io tissuary_numerics LibArchive::LibArchive ZLIB::ZLIB opencv_core opencv_imgcodecs opencv_imgproc
)
set_source_files_properties(source/ObjectsTest.cpp PROPERTIES COMPILE_DEFINITIONS
    TISSUARY_R_OBJECTS="${PROJECT_SOURCE_DIR}/tests/fuzz/inputs/r_object")
target_precompile_headers(test_io PRIVATE <QTest>)

add_subdirectory(hdf5)
add_subdirectory(parquet)
