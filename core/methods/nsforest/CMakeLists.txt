add_library(tissuary_nsforest STATIC
    Expression.cpp Forest.cpp Markers.cpp Match.cpp Ratio.cpp Report.cpp Rules.cpp Search.cpp
)
target_link_libraries(tissuary_nsforest PUBLIC tissuary_common PRIVATE tissuary_replicates Found::hwy_contrib)
target_precompile_headers(tissuary_nsforest REUSE_FROM tissuary_common)
