add_test_program(cli
    LIBRARIES
        crosshatch_cli
    SOURCES
        ../core/main.cpp
        command_line_test.cpp
        ordered_jobs_test.cpp
        program.cpp
        solve_test.cpp
        steps_test.cpp
        streams_test.cpp
)
add_dependencies(cli_tests crosshatch)
target_compile_definitions(cli_tests PRIVATE PROGRAM="$<TARGET_FILE:crosshatch>")
