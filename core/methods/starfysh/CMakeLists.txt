find_package(Boost CONFIG REQUIRED)

add_library(tissuary_starfysh STATIC
    Archetypes.cpp
    Deconvolve.cpp
    Diagnostics.cpp
    Evidence.cpp
    MarkerMatch.cpp
    MarkerShares.cpp
    Parameters.cpp
    Profiles.cpp
    Regroup.cpp
    Report.cpp
    Sections.cpp
    ShareBounds.cpp
    Spots.cpp
    Starfysh.cpp
    Start.cpp
    States.cpp
    SuitedMarkers.cpp
    hubs/HubNames.cpp
    hubs/HubPieces.cpp
    hubs/Hubs.cpp
    hubs/Niches.cpp
    model/LinearMixture.cpp
    model/Prior.cpp
    model/SampleEffects.cpp
    model/VariationalFit.cpp
    model/VariationalModel.cpp
    reference/Amounts.cpp
    reference/Platform.cpp
    reference/Reference.cpp
    reference/ReferenceShares.cpp
)
target_link_libraries(tissuary_starfysh PUBLIC tissuary_common PRIVATE Boost::headers tissuary_histology tissuary_expression tissuary_spatial)
target_precompile_headers(tissuary_starfysh PRIVATE <Eigen/Core> <QCoreApplication> <QVariant> <algorithm> <functional>)
