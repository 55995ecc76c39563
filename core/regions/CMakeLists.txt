find_package(OpenCV REQUIRED COMPONENTS core imgproc)

add_library(tissuary_regions STATIC Contours.cpp GeoJson.cpp GeoJsonGeometry.cpp RegionPieces.cpp Shape.cpp Territory.cpp)
target_link_libraries(tissuary_regions PUBLIC tissuary_data tissuary_spatial PRIVATE Found::polyclipping opencv_core opencv_imgproc)
