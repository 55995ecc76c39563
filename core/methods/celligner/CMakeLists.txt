add_library(tissuary_celligner STATIC
    Align.cpp
    Ask.cpp
    Calls.cpp
    Cohorts.cpp
    Fitted.cpp
    Labels.cpp
    Likeness.cpp
    Metrics.cpp
    Mnn.cpp
    Report.cpp
    Training.cpp
    Vae.cpp
)
target_link_libraries(tissuary_celligner PUBLIC tissuary_common PRIVATE tissuary_io tissuary_spatial)
target_precompile_headers(tissuary_celligner REUSE_FROM tissuary_common)
