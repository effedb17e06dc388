add_library(crosshatch_paint STATIC
    answer_painter.cpp
    arrow_router.cpp
    board_layout.cpp
    board_painter.cpp
    canvas.cpp
    check_painter.cpp
    colour_painter.cpp
    icons.cpp
    link_layout.cpp
    link_painter.cpp
    mend_painter.cpp
    pages/booklet.cpp
    pages/page.cpp
    pages/page_output.cpp
    pattern_painter.cpp
    pointer_painter.cpp
    rays.cpp
    sentence_writer.cpp
    single_painter.cpp
    step_painter.cpp
    theme.cpp
)
target_link_libraries(crosshatch_paint PUBLIC crosshatch_model Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(crosshatch_paint icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
