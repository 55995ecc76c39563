add_library(tissuary_data STATIC
    Columns.cpp
    Dataset.cpp
    Description.cpp
    Features.cpp
    Groups.cpp
    matrix/Matrix.cpp
    Memory.cpp
    Merge.cpp
    Progress.cpp
    pieces/Renaming.cpp
    Result.cpp
    SectionGeometry.cpp
    Slide.cpp
    matrix/Spill.cpp
    Subset.cpp
    Table.cpp
    Times.cpp
    matrix/Transposer.cpp
    pieces/Bands.cpp
    pieces/LocusTracks.cpp
    pieces/StateNetwork.cpp
    pieces/SlotTensor.cpp
)
target_link_libraries(tissuary_data PUBLIC Qt6::Core)
# Their loops pass over every value that is read, and GCC vectorises them only at this level.
set_source_files_properties(matrix/Matrix.cpp matrix/Transposer.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O3>")
