add_library(tissuary_decipher STATIC
    Axes.cpp
    Coordination.cpp
    Disruption.cpp
    Fit.cpp
    Follow.cpp
    Model.cpp
    Paired.cpp
    Path.cpp
    PathComparison.cpp
    PathRequests.cpp
    Scores.cpp
    Trajectories.cpp
)
target_link_libraries(tissuary_decipher PUBLIC tissuary_common PRIVATE tissuary_io tissuary_replicates tissuary_routes tissuary_spatial)
target_precompile_headers(tissuary_decipher REUSE_FROM tissuary_common)
