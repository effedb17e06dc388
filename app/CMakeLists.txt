add_subdirectory(cli)

function(add_program name)
    add_executable(${name} ${ARGN} main.cpp)
    target_compile_definitions(${name} PRIVATE CROSSHATCH_VERSION="${PROJECT_VERSION}")
    target_link_libraries(${name} PRIVATE crosshatch_cli crosshatch_widgets)
    optimise_lightly(${name})
endfunction()

add_program(crosshatch WIN32)
if(WIN32)
    # A Windows program has either a window or a console. A shell prefers .com to .exe, so the command
    # "crosshatch" gets the console's twin.
    add_program(crosshatch_console)
    set_target_properties(crosshatch_console PROPERTIES OUTPUT_NAME crosshatch SUFFIX .com ARCHIVE_OUTPUT_NAME console)
    enable_language(RC)
    foreach(name crosshatch crosshatch_console)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/crosshatch.rc)
    endforeach()
endif()
