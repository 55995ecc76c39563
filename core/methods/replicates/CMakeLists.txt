# Tests that count patients or samples, and not cells.
add_library(tissuary_replicates STATIC Design.cpp LinearTest.cpp Proportions.cpp Pseudobulk.cpp QuasiLikelihood.cpp Tiles.cpp)
target_link_libraries(tissuary_replicates PUBLIC tissuary_common)
target_precompile_headers(tissuary_replicates REUSE_FROM tissuary_common)
