target_sources(tissuary_io PRIVATE RAssays.cpp RCounts.cpp RFile.cpp RNumbers.cpp RTissue.cpp RValue.cpp)
