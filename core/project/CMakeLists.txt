add_library(tissuary_project STATIC
    FileReference.cpp
    Manifest.cpp
    Pack.cpp
    PackedValues.cpp
    ProjectFolder.cpp
    Store.cpp
)
target_link_libraries(tissuary_project PUBLIC tissuary_data PRIVATE tissuary_io)
target_compile_definitions(tissuary_project PRIVATE TISSUARY_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tissuary_project PRIVATE <QCborMap> <QCoreApplication> <QDir> <QJsonObject>)
