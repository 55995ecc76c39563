# The graph of cells, which the paths on Decipher's map keep to as well.
add_library(tissuary_routes STATIC Ends.cpp Manifold.cpp Routes.cpp Tree.cpp)
target_link_libraries(tissuary_routes PUBLIC tissuary_common)
target_precompile_headers(tissuary_routes REUSE_FROM tissuary_common)

add_library(tissuary_branches STATIC Branches.cpp Components.cpp EndNames.cpp Report.cpp)
target_link_libraries(tissuary_branches PUBLIC tissuary_common PRIVATE tissuary_decipher tissuary_io tissuary_replicates tissuary_routes)
target_precompile_headers(tissuary_branches REUSE_FROM tissuary_common)
