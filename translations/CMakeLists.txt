find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

add_custom_target(tissuary_strings
    COMMAND Qt6::lupdate -I . app core widgets -ts "${PROJECT_BINARY_DIR}/tissuary.ts"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

file(GLOB catalogues CONFIGURE_DEPENDS tissuary_*.ts)
if(catalogues)
    qt_add_translation(compiled ${catalogues})
    add_library(tissuary_translations STATIC)
    qt_add_resources(tissuary_translations catalogues PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
    target_link_libraries(tissuary_translations PRIVATE Qt6::Core)
    target_link_libraries(tissuary PRIVATE tissuary_translations)
endif()
