target_sources(tissuary_io PRIVATE Pages.cpp Parquet.cpp Thrift.cpp)
target_link_libraries(tissuary_io PRIVATE Found::snappy Found::zstd)
