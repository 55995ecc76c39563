tissuary_hurry_under_sanitizers()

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
    ../widgets/figure/CrowdingTest.cpp
    ../widgets/figure/ReportTest.cpp
    PathologistTest.cpp
    PatientsTest.cpp
    ReleasedProjectTest.cpp
    RerunTest.cpp
    SavingTest.cpp
    StudyTest.cpp
    guidance/GuidanceTest.cpp
    tissue/CellShapesTest.cpp
    tissue/MarginTest.cpp
    WanderTest.cpp
    WindowTest.cpp
)
target_link_libraries(test_window PRIVATE tissuary_driver tissuary_pathology_metrics tissuary_synthetic_slide)
target_compile_definitions(test_window PRIVATE TISSUARY_SAVED_PROJECTS="${CMAKE_CURRENT_SOURCE_DIR}/projects")
target_precompile_headers(test_window PRIVATE <QtWidgets> <QTest>)
# Each class is a test of its own. They run side by side, so each has its own display, and with it the keyboard.
find_program(TISSUARY_XVFB_RUN xvfb-run)
get_target_property(classes test_window SOURCES)
list(FILTER classes INCLUDE REGEX "Test\\.cpp$")
set(display 200)
foreach(source IN LISTS classes)
    cmake_path(GET source STEM class)
    math(EXPR display "${display} + 5")
    if(TISSUARY_XVFB_RUN)
        set(launcher "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=xcb "${TISSUARY_XVFB_RUN}" --server-num=${display}
            --auto-servernum "--server-args=-screen 0 1920x1200x24")
    endif()
    add_test(NAME test_window.${class} COMMAND ${launcher} $<TARGET_FILE:test_window> ${class})
endforeach()
add_test(NAME test_window.WithoutOpenGl COMMAND "${CMAKE_COMMAND}" -E env QT_XCB_GL_INTEGRATION=none ${launcher}
    $<TARGET_FILE:test_window> WindowTest spotsFallOnTheRightPixelsOnScreenAndOnPaper territoriesAndPiesShowTheResult)
set_tests_properties(test_window.WithoutOpenGl test_window.${class} PROPERTIES RESOURCE_LOCK display${display})
add_dependencies(test_window tissuary)

# Memory is read with getrusage.
if(UNIX)
    add_executable(benchmark_window ../benchmarks/WindowBenchmark.cpp)
    target_link_libraries(benchmark_window PRIVATE tissuary_pathology_metrics tissuary_driver tissuary_synthetic_slide)
endif()

add_executable(make_screenshots Screenshots.cpp)
target_link_libraries(make_screenshots PRIVATE tissuary_driver)
