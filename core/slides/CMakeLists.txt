find_package(OpenCV REQUIRED COMPONENTS core imgproc)

add_library(tissuary_slides STATIC Adjustment.cpp Alignment.cpp SlideFile.cpp)
target_link_libraries(tissuary_slides PUBLIC tissuary_data PRIVATE tissuary_io opencv_core opencv_imgproc)
