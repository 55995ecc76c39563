find_package(OpenCV REQUIRED COMPONENTS core imgproc)

add_library(tissuary_simulate STATIC
    Anatomy.cpp
    Atlas.cpp
    Cells.cpp
    Demo.cpp
    Donors.cpp
    Expression.cpp
    Lineages.cpp
    Models.cpp
    Noise.cpp
    Reprogramming.cpp
    Simulations.cpp
    Stain.cpp
    Therapy.cpp
    TumourSection.cpp
)
target_link_libraries(tissuary_simulate
    PUBLIC tissuary_data tissuary_numerics
    PRIVATE tissuary_io opencv_core opencv_imgproc
)
# The demo waits for these loops over every pixel.
if(NOT MSVC AND NOT TISSUARY_SANITIZERS)
    target_compile_options(tissuary_simulate PRIVATE -O3 -fno-math-errno -fno-trapping-math)
endif()
