find_package(PkgConfig REQUIRED)
pkg_check_modules(PARQUET_CODECS REQUIRED IMPORTED_TARGET GLOBAL snappy libzstd)

target_sources(tissuary_io PRIVATE Pages.cpp Parquet.cpp Thrift.cpp)
target_link_libraries(tissuary_io PRIVATE PkgConfig::PARQUET_CODECS)
