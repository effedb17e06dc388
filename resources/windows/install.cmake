# One folder that runs wherever it is unpacked, from a build with MinGW.
set(CPACK_GENERATOR ZIP)
install(TARGETS crosshatch crosshatch_console RUNTIME DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Concurrent Qt6::Core Qt6::Gui Qt6::PrintSupport Qt6::Svg Qt6::Widgets
        RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
install(FILES $<TARGET_FILE:Qt6::QWindowsVistaStylePlugin> DESTINATION styles)
foreach(name libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
                    OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES ${library} DESTINATION .)
endforeach()
file(GLOB translations ${QT_HOST_PATH}/share/qt6/translations/qtbase_*.qm)
list(FILTER translations INCLUDE REGEX "_(de|es|ja)\\.qm$")
install(FILES ${translations} DESTINATION translations)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION docs PATTERN pictures EXCLUDE)
