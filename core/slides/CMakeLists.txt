find_package(JPEG REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core imgproc)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)

add_library(tissuary_slides STATIC
    Adjustment.cpp
    Alignment.cpp
    Jpeg2000.cpp
    Level.cpp
    Mixer.cpp
    Ome.cpp
    Placement.cpp
    PlainScan.cpp
    Pyramid.cpp
    ScanFile.cpp
    SlideFile.cpp
    TiffPage.cpp
    TiffScan.cpp
    VendorScan.cpp
)
target_link_libraries(tissuary_slides
    PUBLIC tissuary_data
    PRIVATE tissuary_bytes opencv_core opencv_imgproc JPEG::JPEG PNG::PNG TIFF::TIFF Found::openjp2 Found::openslide
)
target_precompile_headers(tissuary_slides PRIVATE <QCoreApplication> <QDir> <QVariant> <opencv2/core.hpp>)
