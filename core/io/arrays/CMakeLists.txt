target_sources(tissuary_io PRIVATE
    ArrayTree.cpp
    StoredArray.cpp
    StoredMatrix.cpp
    TreeCounts.cpp
    ZarrArray.cpp
    ZarrCodecs.cpp
    ZarrStore.cpp
)
target_link_libraries(tissuary_io PRIVATE Found::blosc)
