option(TISSUARY_FUZZ "Build fuzz_parsers, which needs Clang's libFuzzer" OFF)
find_package(LibArchive REQUIRED)

add_library(tissuary_fuzzing STATIC Parsers.cpp)
target_link_libraries(tissuary_fuzzing PUBLIC tissuary_io tissuary_project tissuary_regions tissuary_slides PRIVATE LibArchive::LibArchive)

tissuary_add_tests(test_fuzz_inputs SOURCES InputsTest.cpp LIBRARIES tissuary_fuzzing)

# It is always compiled, so that the linters and warnings reach it.
add_library(tissuary_fuzz_entry OBJECT LibFuzzerEntry.cpp)
target_link_libraries(tissuary_fuzz_entry PUBLIC tissuary_fuzzing)

if(TISSUARY_FUZZ)
    add_executable(fuzz_parsers $<TARGET_OBJECTS:tissuary_fuzz_entry>)
    target_link_libraries(fuzz_parsers PRIVATE tissuary_fuzzing)
    target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
