add_library(tissuary_starfysh STATIC
    Archetypes.cpp
    Deconvolve.cpp
    Diagnostics.cpp
    Evidence.cpp
    Hubs.cpp
    LinearMixture.cpp
    MarkerMatch.cpp
    MarkerShares.cpp
    Prior.cpp
    Profiles.cpp
    Regroup.cpp
    Report.cpp
    SampleEffects.cpp
    Sections.cpp
    Spots.cpp
    Starfysh.cpp
    States.cpp
    VariationalFit.cpp
    VariationalModel.cpp
)
target_link_libraries(tissuary_starfysh PUBLIC tissuary_common PRIVATE tissuary_histology)
target_precompile_headers(tissuary_starfysh PRIVATE <Eigen/Core> <QCoreApplication> <QVariant> <algorithm> <functional>)
