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
target_link_libraries(tissuary_io PRIVATE Found::isal Found::lzf tissuary_workers)
