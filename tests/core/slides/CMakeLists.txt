tissuary_add_tests(test_slides
    SOURCES AlignmentTest.cpp ScanTest.cpp TiffTest.cpp
    LIBRARIES tissuary_slides tissuary_io tissuary_synthetic_slide opencv_core opencv_imgcodecs opencv_imgproc TIFF::TIFF
)
target_precompile_headers(test_slides PRIVATE <QTest> <opencv2/imgproc.hpp>)
