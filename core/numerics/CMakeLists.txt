find_package(Threads REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(OpenMP COMPONENTS CXX)
# oneDNN's own package file asks for OpenCL, which its processor code does not need.
find_library(TISSUARY_DNNL dnnl REQUIRED)

add_library(tissuary_workers STATIC Workers.cpp)
target_link_libraries(tissuary_workers PUBLIC Threads::Threads)

add_library(tissuary_numerics STATIC
    AddressLimit.cpp
    Association.cpp
    Checkpoint.cpp
    embedding/Clustering.cpp
    embedding/Consensus.cpp
    Dense.cpp
    Factorisation.cpp
    GaussianProcess.cpp
    embedding/Graph.cpp
    embedding/Harmony.cpp
    Kernels.cpp
    embedding/Neighbours.cpp
    Moderation.cpp
    Momentum.cpp
    Network.cpp
    embedding/Pca.cpp
    PointKernels.cpp
    Random.cpp
    Significance.cpp
    Smoother.cpp
    Solvers.cpp
    SparseRows.cpp
    Statistics.cpp
    embedding/Umap.cpp
)
target_link_libraries(tissuary_numerics
    PUBLIC Eigen3::Eigen tissuary_workers
    PRIVATE Boost::headers "${TISSUARY_DNNL}" $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX> Found::hwy Found::igraph
)
# Highway includes each of these again for every instruction set.
set_source_files_properties(Factorisation.cpp Kernels.cpp PointKernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Threads come from Workers alone.
target_compile_definitions(tissuary_numerics PUBLIC EIGEN_DONT_PARALLELIZE)

find_package(nanoflann REQUIRED)
find_path(TISSUARY_SPECTRA Spectra/SymEigsSolver.h REQUIRED)
add_library(tissuary_spatial STATIC spatial/Diffusion.cpp spatial/Lanczos.cpp spatial/Plane.cpp spatial/SpatialSmoothing.cpp spatial/SpatialStatistics.cpp)
target_include_directories(tissuary_spatial SYSTEM PRIVATE "${TISSUARY_SPECTRA}")
target_link_libraries(tissuary_spatial PUBLIC tissuary_numerics PRIVATE nanoflann::nanoflann)
