add_library(tissuary_data STATIC
    Dataset.cpp
    Features.cpp
    Matrix.cpp
    Progress.cpp
    Renaming.cpp
    Result.cpp
    Slide.cpp
    Table.cpp
)
target_link_libraries(tissuary_data PUBLIC Qt6::Core)
