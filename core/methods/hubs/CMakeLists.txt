add_library(tissuary_hubs STATIC
    Autocorrelation.cpp
    CellSignals.cpp
    Colocalise.cpp
    Contacts.cpp
    Expression.cpp
    Residuals.cpp
    HubShares.cpp
    Pseudospace.cpp
    Signals.cpp
    StateMarkers.cpp
    Tissue.cpp
)
target_link_libraries(tissuary_hubs PUBLIC tissuary_analysis PRIVATE tissuary_replicates tissuary_io tissuary_spatial)
target_precompile_headers(tissuary_hubs PRIVATE <Eigen/Core> <QCoreApplication> <QDir> <QHash> <QVariant>)
