add_library(tissuary_enrich STATIC Enrich.cpp Gsea.cpp)
target_link_libraries(tissuary_enrich PUBLIC tissuary_analysis tissuary_numerics)
