include(GNUInstallDirs)
set(id org.tissuary.Tissuary)
set(documents "${CMAKE_INSTALL_DATADIR}/doc/tissuary")

function(tissuary_install_packed source name destination)
    file(ARCHIVE_CREATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}" PATHS "${source}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${destination}")
endfunction()

# The manual and the translations are inside the program.
install(TARGETS tissuary)
install(FILES desktop/${id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES desktop/${id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES desktop/${id}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES ../resources/icons/tissuary.svg RENAME ${id}.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY cohort DESTINATION "${CMAKE_INSTALL_DATADIR}/tissuary" PATTERN "*.sh" PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(FILES desktop/copyright DESTINATION "${documents}")
tissuary_install_packed("${CMAKE_CURRENT_SOURCE_DIR}/desktop/tissuary.1" tissuary.1.gz "${CMAKE_INSTALL_MANDIR}/man1")
tissuary_install_packed("${PROJECT_SOURCE_DIR}/CHANGELOG.md" changelog.gz "${documents}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tissuary)
set(CPACK_PACKAGE_CONTACT "The Tissuary project <maintainers@tissuary.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "viewer and models for spatial and single-cell data")
set(CPACK_PACKAGE_DESCRIPTION "Tissuary opens spots on their H&E, whole slides, count matrices and time
courses. It fits models of cell states, trajectories, markers and chromatin,
shows them in linked views, and exports figures.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so not found by linking.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1-mesa-dri, fonts-inter, fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-wqy-microhei, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS snakemake)
include(CPack)
