find_package(PkgConfig REQUIRED)
pkg_check_modules(BLOSC REQUIRED IMPORTED_TARGET GLOBAL blosc)

target_sources(tissuary_io PRIVATE
    ArrayTree.cpp
    StoredArray.cpp
    StoredMatrix.cpp
    TreeCounts.cpp
    ZarrArray.cpp
    ZarrCodecs.cpp
    ZarrStore.cpp
)
target_link_libraries(tissuary_io PRIVATE PkgConfig::BLOSC)
