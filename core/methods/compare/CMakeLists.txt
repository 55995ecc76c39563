find_package(PkgConfig REQUIRED)
pkg_check_modules(HIGHWAY_CONTRIB REQUIRED IMPORTED_TARGET GLOBAL libhwy-contrib)

add_library(tissuary_compare STATIC Compare.cpp Pseudobulk.cpp RankSum.cpp)
target_link_libraries(tissuary_compare PUBLIC tissuary_analysis tissuary_numerics PRIVATE PkgConfig::HIGHWAY_CONTRIB)
