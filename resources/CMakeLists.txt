# What `cmake --install` and CPack put in place.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME crosshatch)
set(CPACK_STRIP_FILES ON)
if(WIN32)
    include(windows/install.cmake)
    include(CPack)
    return()
endif()

set(id org.crosshatch.Crosshatch)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS crosshatch)
install(FILES linux/${id}.desktop DESTINATION ${data}/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES linux/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES icons/crosshatch.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES linux/crosshatch.bash DESTINATION ${data}/bash-completion/completions RENAME crosshatch)
install(FILES linux/crosshatch.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${data}/doc/crosshatch PATTERN pictures EXCLUDE)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Crosshatch)
set_target_properties(crosshatch_core PROPERTIES EXPORT_NAME core)
target_compile_features(crosshatch_core PUBLIC cxx_std_20)
install(TARGETS crosshatch_core EXPORT CrosshatchTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/core/crosshatch.h TYPE INCLUDE)
install(EXPORT CrosshatchTargets NAMESPACE Crosshatch:: DESTINATION ${package})
write_basic_package_version_file(CrosshatchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES CrosshatchConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CrosshatchConfigVersion.cmake
        DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Crosshatch maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Type in a puzzle or open a collection, and watch each step being drawn\nand explained.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-image-formats-plugins, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
# For `cpack -G TGZ`.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/linux/bundle.cmake)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE CPACK_QT_PLUGINS)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
           OUTPUT_VARIABLE CPACK_QT_TRANSLATIONS)
include(CPack)
