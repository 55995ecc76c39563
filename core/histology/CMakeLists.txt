find_package(OpenCV REQUIRED COMPONENTS core imgproc)

add_library(tissuary_histology STATIC Histology.cpp Stains.cpp)
target_link_libraries(tissuary_histology PUBLIC tissuary_data tissuary_numerics PRIVATE opencv_core opencv_imgproc)
