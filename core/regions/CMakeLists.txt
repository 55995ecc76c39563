find_package(PkgConfig REQUIRED)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)

add_library(tissuary_regions STATIC GeoJson.cpp GeoJsonGeometry.cpp Shape.cpp)
target_link_libraries(tissuary_regions PUBLIC tissuary_data PRIVATE PkgConfig::Clipper)
