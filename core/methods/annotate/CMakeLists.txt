add_library(tissuary_annotate STATIC Annotate.cpp Expression.cpp Gate.cpp Knowledge.cpp Naming.cpp Reference.cpp Report.cpp)
target_link_libraries(tissuary_annotate PUBLIC tissuary_common PRIVATE tissuary_cluster tissuary_io)
target_precompile_headers(tissuary_annotate REUSE_FROM tissuary_common)
