find_package(PkgConfig REQUIRED)
pkg_check_modules(HTSLIB REQUIRED IMPORTED_TARGET GLOBAL htslib)

target_sources(tissuary_io PRIVATE Fragments.cpp Genome.cpp Intervals.cpp MotifReader.cpp PackedLines.cpp Transcripts.cpp)
target_link_libraries(tissuary_io PRIVATE PkgConfig::HTSLIB)
