add_library(tissuary_starfysh STATIC
    Archetypes.cpp
    Deconvolve.cpp
    Hubs.cpp
    LinearMixture.cpp
    MarkerMatch.cpp
    Report.cpp
    Spots.cpp
    Starfysh.cpp
    States.cpp
    VariationalFit.cpp
    VariationalModel.cpp
)
target_link_libraries(tissuary_starfysh PUBLIC tissuary_analysis tissuary_numerics)
