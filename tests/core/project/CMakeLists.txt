tissuary_add_tests(test_project SOURCES Examples.cpp ProjectTest.cpp LIBRARIES tissuary_project)
# Killing a process and filling its disk are done with POSIX calls.
if(UNIX)
    target_sources(test_project PRIVATE InterruptionTest.cpp)
endif()
