add_test_program(model
    LIBRARIES
        crosshatch_model
    SOURCES
        main.cpp
)
