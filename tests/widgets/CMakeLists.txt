add_test_program(widgets
    LIBRARIES
        crosshatch_widgets
    SOURCES
        main.cpp
)
