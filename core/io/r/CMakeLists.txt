target_sources(tissuary_io PRIVATE RAssays.cpp RCounts.cpp RFile.cpp RTissue.cpp RValue.cpp)
