# Files, for the window and the command line alike. QtCore only.
add_library(crosshatch_io STATIC
    atomic_file.cpp
    open_sudoku_reader.cpp
    puzzle_reader.cpp
)
target_link_libraries(crosshatch_io PUBLIC crosshatch_text)
