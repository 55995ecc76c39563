add_executable(command_line_only Main.cpp)
target_link_libraries(command_line_only PRIVATE tissuary_cli)

tissuary_add_tests(test_cli SOURCES CommandLineTest.cpp LIBRARIES tissuary_cli tissuary_project)
add_dependencies(test_cli command_line_only)

find_program(TISSUARY_SNAKEMAKE snakemake)
if(TISSUARY_SNAKEMAKE)
    add_test(NAME test_cohort COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cohort.sh" $<TARGET_FILE:command_line_only>)
endif()
