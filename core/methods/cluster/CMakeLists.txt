add_library(tissuary_cluster STATIC Cluster.cpp Doublets.cpp Doubts.cpp Edits.cpp Limits.cpp Partition.cpp Splits.cpp TopGenes.cpp)
target_link_libraries(tissuary_cluster PUBLIC tissuary_common PRIVATE tissuary_expression)
target_precompile_headers(tissuary_cluster REUSE_FROM tissuary_common)
