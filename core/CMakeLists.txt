add_library(crosshatch_core STATIC
    board/board.cpp
    board/grid.cpp
    exact/band_board.cpp
    exact/matching.cpp
    exact/solver.cpp
    logic/step.cpp
    logic/technique.cpp
    logic/walkthrough.cpp
    techniques/singles.cpp
)
