find_package(PkgConfig REQUIRED)
pkg_check_modules(LZF REQUIRED IMPORTED_TARGET GLOBAL liblzf)

target_sources(tissuary_io PRIVATE
    AnnData.cpp
    ElementWriter.cpp
    Elements.cpp
    H5adWriter.cpp
    Hdf5Array.cpp
    Hdf5Counts.cpp
    Hdf5File.cpp
    Hdf5Library.cpp
    Hdf5Matrix.cpp
    Layers.cpp
    Loom.cpp
    Sections.cpp
    StringHeap.cpp
    TenxHdf5.cpp
)
target_link_libraries(tissuary_io PRIVATE PkgConfig::LZF tissuary_workers)
