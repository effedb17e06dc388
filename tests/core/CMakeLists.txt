add_test_program(core
    SOURCES
        board_test.cpp
        library_test.cpp
        main.cpp
        singles_test.cpp
        solver_test.cpp
)
