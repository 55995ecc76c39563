find_package(OpenCV REQUIRED COMPONENTS core imgproc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)

add_library(tissuary_regions STATIC Contours.cpp GeoJson.cpp GeoJsonGeometry.cpp RegionPieces.cpp Shape.cpp Territory.cpp)
target_link_libraries(tissuary_regions PUBLIC tissuary_data tissuary_spatial PRIVATE PkgConfig::Clipper opencv_core opencv_imgproc)
