find_package(HDF5 REQUIRED COMPONENTS C)
find_package(LibArchive REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core imgcodecs imgproc)
find_package(ZLIB REQUIRED)

add_library(tissuary_bytes STATIC ByteReader.cpp)
target_link_libraries(tissuary_bytes PUBLIC tissuary_data PRIVATE Found::isal)

add_library(tissuary_io STATIC
    Annotations.cpp
    CellTypes.cpp
    Checksum.cpp
    Counts.cpp
    GeneSetReader.cpp
    ImageFile.cpp
    Inspect.cpp
    MatrixMarket.cpp
    ModelFile.cpp
    OmicsReader.cpp
    Open.cpp
    ResultReader.cpp
    PairReader.cpp
    PriorReader.cpp
    RankingReader.cpp
    RecordsReader.cpp
    Sample.cpp
    StatesReader.cpp
    droplets/CellCalling.cpp
    droplets/SameCells.cpp
    output/OutputFolder.cpp
    output/OutputGuard.cpp
    output/ResultWriter.cpp
    output/WorkbookWriter.cpp
    source/Aggregation.cpp
    source/ArchiveReader.cpp
    source/Content.cpp
    source/FileNames.cpp
    source/Folders.cpp
    source/Layouts.cpp
    source/RawPaths.cpp
    source/Source.cpp
    source/Survey.cpp
    source/Unpacker.cpp
    tables/Batches.cpp
    tables/CellTable.cpp
    tables/CountTable.cpp
    tables/GeneNames.cpp
    tables/GridContent.cpp
    tables/GridShape.cpp
    tables/Hgnc.cpp
    tables/Ids.cpp
    tables/Join.cpp
    tables/LineReader.cpp
    tables/Records.cpp
    tables/SampleSheet.cpp
    tables/TableKind.cpp
    tables/TableReader.cpp
    tables/ValueGrid.cpp
    tables/Workbook.cpp
    tissue/CellFiles.cpp
    tissue/CellShapes.cpp
    tissue/Molecules.cpp
    tissue/Positions.cpp
    tissue/ScanData.cpp
    tissue/SpaceRangerWriter.cpp
    tissue/Stacked.cpp
    tissue/Tissue.cpp
)
target_link_libraries(tissuary_io
    PUBLIC tissuary_bytes
    PRIVATE tissuary_numerics tissuary_regions tissuary_slides tissuary_spatial hdf5::hdf5 LibArchive::LibArchive opencv_core opencv_imgcodecs opencv_imgproc
        Found::xxhash ZLIB::ZLIB
)
target_compile_definitions(tissuary_io PRIVATE ZLIB_CONST)
target_precompile_headers(tissuary_io PRIVATE <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QVariant>)

file(GLOB markerFiles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/markers/*")
qt_add_resources(tissuary_io markers PREFIX /markers BASE "${PROJECT_SOURCE_DIR}/resources/markers" FILES ${markerFiles})
qt_add_resources(tissuary_io pairs PREFIX /pairs BASE "${PROJECT_SOURCE_DIR}/resources/pairs"
    FILES "${PROJECT_SOURCE_DIR}/resources/pairs/well-known.csv")

add_subdirectory(anndata)
add_subdirectory(arrays)
add_subdirectory(genome)
add_subdirectory(hdf5)
add_subdirectory(parquet)
add_subdirectory(r)
