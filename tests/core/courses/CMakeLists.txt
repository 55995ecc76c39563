# The scoring of time courses, which the benchmark uses too.
add_library(tissuary_course_figures STATIC CourseFigures.cpp)
target_link_libraries(tissuary_course_figures PUBLIC tissuary_diisco tissuary_running tissuary_simulate)

tissuary_add_tests(test_courses SOURCES CourseInputTest.cpp InteractionsTest.cpp LIBRARIES tissuary_course_figures)
target_precompile_headers(test_courses PRIVATE <Eigen/Core> <QTest>)
