add_library(tissuary_cli STATIC
    Arguments.cpp
    CohortCommands.cpp
    CommandLine.cpp
    Commands.cpp
    Info.cpp
    InputArguments.cpp
    Terminal.cpp
)
target_link_libraries(tissuary_cli PUBLIC tissuary_io PRIVATE tissuary_methods tissuary_project tissuary_simulate)
target_compile_definitions(tissuary_cli PRIVATE TISSUARY_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tissuary_cli PRIVATE <QCommandLineParser> <QDir> <QHash> <QVariant>)
