find_package(Boost CONFIG REQUIRED)

add_library(tissuary_starfysh STATIC
    Archetypes.cpp
    Deconvolve.cpp
    Diagnostics.cpp
    Evidence.cpp
    LinearMixture.cpp
    MarkerMatch.cpp
    MarkerShares.cpp
    Parameters.cpp
    Prior.cpp
    Profiles.cpp
    Regroup.cpp
    Report.cpp
    SampleEffects.cpp
    Sections.cpp
    ShareBounds.cpp
    Spots.cpp
    Starfysh.cpp
    Start.cpp
    States.cpp
    VariationalFit.cpp
    VariationalModel.cpp
    hubs/HubNames.cpp
    hubs/HubPieces.cpp
    hubs/Hubs.cpp
    reference/Amounts.cpp
    reference/Platform.cpp
    reference/Reference.cpp
    reference/ReferenceCells.cpp
    reference/ReferenceShares.cpp
)
target_link_libraries(tissuary_starfysh PUBLIC tissuary_common PRIVATE Boost::headers tissuary_histology tissuary_measures tissuary_spatial)
target_precompile_headers(tissuary_starfysh PRIVATE <Eigen/Core> <QCoreApplication> <QVariant> <algorithm> <functional>)
