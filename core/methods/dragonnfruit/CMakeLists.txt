add_library(tissuary_dragonnfruit STATIC
    Activity.cpp
    Bias.cpp
    Clock.cpp
    Display.cpp
    Explain.cpp
    Judging.cpp
    Locus.cpp
    Net.cpp
    Regulation.cpp
    Sites.cpp
    States.cpp
    GenomeData.cpp
    Trained.cpp
    Training.cpp
    Windows.cpp
    Words.cpp
)
target_link_libraries(tissuary_dragonnfruit PUBLIC tissuary_common PRIVATE tissuary_io tissuary_spatial)
target_precompile_headers(tissuary_dragonnfruit REUSE_FROM tissuary_common)
