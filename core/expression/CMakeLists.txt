add_library(tissuary_expression STATIC Depth.cpp Genes.cpp LogScale.cpp Measures.cpp Moments.cpp RankSum.cpp Values.cpp)
target_link_libraries(tissuary_expression PUBLIC tissuary_data tissuary_numerics PRIVATE Found::hwy_contrib)
