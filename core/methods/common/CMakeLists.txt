# What several methods need between a data set and the mathematics.
add_library(tissuary_common STATIC Embeddings.cpp Logarithms.cpp Lsi.cpp Phenotypes.cpp Pieces.cpp ReferenceCells.cpp Requirements.cpp Sections.cpp)
target_link_libraries(tissuary_common PUBLIC tissuary_analysis tissuary_expression PRIVATE tissuary_io tissuary_regions tissuary_slides)
target_precompile_headers(tissuary_common PRIVATE <Eigen/Core> <QCoreApplication> <QVariant> <algorithm> <functional>)
