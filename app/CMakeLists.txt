tissuary_hurry_under_sanitizers()

add_subdirectory(cli)

# All of the window but main(), so that tests can drive it.
add_library(tissuary_window STATIC
    DemoFigure.cpp
    Language.cpp
    MainWindow.cpp
    MarkerEdits.cpp
    Opener.cpp
    ProjectKeeper.cpp
    ProjectPlaces.cpp
    Session.cpp
    SessionExports.cpp
    SlideWork.cpp
    menus/Actions.cpp
    menus/AnalyseMenu.cpp
    menus/EditMenu.cpp
    menus/FigureMenu.cpp
    menus/FileMenu.cpp
    menus/HelpMenu.cpp
    menus/RegionMenu.cpp
    menus/ScanCommands.cpp
    menus/SelectMenu.cpp
    menus/ViewMenu.cpp
)
set_target_properties(tissuary_window PROPERTIES AUTOMOC ON)
target_link_libraries(tissuary_window PUBLIC tissuary_composer tissuary_simulate)
target_precompile_headers(tissuary_window PRIVATE <QtWidgets>)

add_executable(tissuary FigureCommand.cpp main.cpp)
target_link_libraries(tissuary PRIVATE tissuary_window tissuary_cli)
target_compile_definitions(tissuary PRIVATE TISSUARY_VERSION="${PROJECT_VERSION}")
