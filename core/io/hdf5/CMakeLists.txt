find_package(PkgConfig REQUIRED)
pkg_check_modules(LZF REQUIRED IMPORTED_TARGET GLOBAL liblzf)

target_sources(tissuary_io PRIVATE
    DeflatedList.cpp
    ElementWriter.cpp
    H5adWriter.cpp
    Hdf5Array.cpp
    Hdf5File.cpp
    Hdf5Library.cpp
    Loom.cpp
    StringHeap.cpp
    TenxHdf5.cpp
)
target_link_libraries(tissuary_io PRIVATE PkgConfig::ISAL PkgConfig::LZF tissuary_workers)
