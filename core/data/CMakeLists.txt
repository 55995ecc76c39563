add_library(tissuary_data STATIC
    Columns.cpp
    Dataset.cpp
    Features.cpp
    Matrix.cpp
    Merge.cpp
    Progress.cpp
    Renaming.cpp
    Result.cpp
    SectionGeometry.cpp
    Slide.cpp
    Subset.cpp
    Table.cpp
)
target_link_libraries(tissuary_data PUBLIC Qt6::Core)
# Its loops pass over every value that is read, and GCC vectorises them only at this level.
set_source_files_properties(Matrix.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O3>")
