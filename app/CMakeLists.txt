add_subdirectory(cli)

add_executable(crosshatch
    main.cpp
    window.cpp
)
target_compile_definitions(crosshatch PRIVATE CROSSHATCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(crosshatch PRIVATE crosshatch_cli crosshatch_widgets)
