add_test_program(core
    LIBRARIES
        step_checker
    SOURCES
        board_test.cpp
        main.cpp
        solver_test.cpp
)
