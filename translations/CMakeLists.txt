find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS tissuary_*.ts)
add_custom_target(tissuary_strings
    COMMAND Qt6::lupdate -I . app core widgets -locations none -no-obsolete -ts ${catalogues}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(tissuary_translations STATIC ${compiled})
set_target_properties(tissuary_translations PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(tissuary_translations catalogues PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
target_link_libraries(tissuary_translations PRIVATE Qt6::Core)
target_link_libraries(tissuary_window PUBLIC tissuary_translations)
