find_package(OpenCV REQUIRED COMPONENTS core imgproc)

add_library(tissuary_histology STATIC Histology.cpp Nuclei.cpp Stains.cpp TissueMask.cpp Watershed.cpp)
target_link_libraries(tissuary_histology PUBLIC tissuary_regions PRIVATE tissuary_slides opencv_core opencv_imgproc)
