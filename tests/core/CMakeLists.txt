add_test_program(core
    SOURCES
        board_test.cpp
        main.cpp
        solver_test.cpp
)
