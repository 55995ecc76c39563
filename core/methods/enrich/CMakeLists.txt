add_library(tissuary_enrich STATIC Camera.cpp Enrich.cpp Gsea.cpp Ranking.cpp)
target_link_libraries(tissuary_enrich PUBLIC tissuary_replicates)
target_precompile_headers(tissuary_enrich REUSE_FROM tissuary_common)
