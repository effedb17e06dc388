add_library(crosshatch_core STATIC
    board/board.cpp
    board/grid.cpp
    logic/step.cpp
    logic/technique.cpp
    logic/walkthrough.cpp
    techniques/singles.cpp
)
