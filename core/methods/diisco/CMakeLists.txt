add_library(tissuary_diisco STATIC
    Changes.cpp
    Closure.cpp
    Gibbs.cpp
    Interactions.cpp
    Pairs.cpp
    PatientCurves.cpp
    Prior.cpp
    Report.cpp
    Samples.cpp
    Support.cpp
    Tuning.cpp
)
target_link_libraries(tissuary_diisco PUBLIC tissuary_common PRIVATE tissuary_io)
target_precompile_headers(tissuary_diisco REUSE_FROM tissuary_common)
