find_package(HDF5 REQUIRED COMPONENTS C)
find_package(OpenCV REQUIRED COMPONENTS core imgcodecs imgproc)
find_package(ZLIB REQUIRED)

add_library(tissuary_io STATIC
    ByteReader.cpp
    tables/CountTable.cpp
    Counts.cpp
    GeneSetReader.cpp
    ImageFile.cpp
    tables/LineReader.cpp
    MatrixMarket.cpp
    Open.cpp
    OutputFolder.cpp
    tissue/Positions.cpp
    ResultWriter.cpp
    source/Source.cpp
    tissue/SpaceRangerWriter.cpp
    tables/TableReader.cpp
    tissue/Tissue.cpp
)
target_link_libraries(tissuary_io
    PUBLIC tissuary_data
    PRIVATE hdf5::hdf5 opencv_core opencv_imgcodecs opencv_imgproc ZLIB::ZLIB
)
target_precompile_headers(tissuary_io PRIVATE <QCoreApplication> <QDir> <QHash> <QVariant>)

file(GLOB markerFiles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/markers/*.gmt")
qt_add_resources(tissuary_io markers PREFIX /markers BASE "${PROJECT_SOURCE_DIR}/resources/markers" FILES ${markerFiles})

add_subdirectory(hdf5)
add_subdirectory(parquet)
