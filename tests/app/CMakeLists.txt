add_library(tissuary_driver STATIC ../support/Driver.cpp ../support/PlantedSection.cpp)
target_link_libraries(tissuary_driver PUBLIC tissuary_testing tissuary_window)

# Everything that needs a display.
add_executable(test_window
    ../support/WindowMain.cpp
    ../widgets/canvas/CanvasTest.cpp
    ../widgets/charts/PlotControlsTest.cpp
    ../widgets/document/DocumentTest.cpp
    BiologistTest.cpp
    CellsTest.cpp
    CourseTest.cpp
    ../widgets/figure/FigureTest.cpp
    DescriptionTest.cpp
    HelpTest.cpp
    LabelsTest.cpp MarkingTest.cpp
    ModelsTest.cpp
    OpeningTest.cpp
    ../widgets/figure/PanelTest.cpp
    ../widgets/figure/ReportTest.cpp
    PathologistTest.cpp
    PatientsTest.cpp
    ReleasedProjectTest.cpp
    RerunTest.cpp
    SavingTest.cpp
    StudyTest.cpp
    tissue/CellShapesTest.cpp
    tissue/MarginTest.cpp
    WanderTest.cpp
    WindowTest.cpp
)
target_link_libraries(test_window PRIVATE tissuary_driver tissuary_pathology_metrics tissuary_synthetic_slide)
target_compile_definitions(test_window PRIVATE TISSUARY_SAVED_PROJECTS="${CMAKE_CURRENT_SOURCE_DIR}/projects")
target_precompile_headers(test_window PRIVATE <QtWidgets> <QTest>)
add_test(NAME test_window COMMAND test_window)
add_dependencies(test_window tissuary)

# Memory is read with getrusage.
if(UNIX)
    add_executable(benchmark_window ../benchmarks/WindowBenchmark.cpp)
    target_link_libraries(benchmark_window PRIVATE tissuary_pathology_metrics tissuary_driver tissuary_synthetic_slide)
endif()

add_executable(make_screenshots Screenshots.cpp)
target_link_libraries(make_screenshots PRIVATE tissuary_driver)
