target_sources(tissuary_io PRIVATE AnnData.cpp Elements.cpp Layers.cpp Ngff.cpp Sections.cpp SpatialData.cpp)
