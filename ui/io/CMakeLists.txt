# Files, for the window and the command line alike. QtGui is here for its HTML parser alone.
add_library(crosshatch_io STATIC
    atomic_file.cpp
    html_text.cpp
    open_sudoku_reader.cpp
    puzzle_reader.cpp
)
target_link_libraries(crosshatch_io PUBLIC crosshatch_text PRIVATE Qt6::Gui)
