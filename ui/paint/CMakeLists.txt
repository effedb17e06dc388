add_library(crosshatch_paint STATIC
    answer_painter.cpp
    arrow_router.cpp
    board_layout.cpp
    board_painter.cpp
    canvas.cpp
    case_painter.cpp
    check_painter.cpp
    colour_painter.cpp
    icons.cpp
    link_layout.cpp
    link_painter.cpp
    mend_painter.cpp
    pages/booklet.cpp
    pages/page.cpp
    pages/page_flow.cpp
    pages/page_output.cpp
    pages/worked_solution.cpp
    pattern_painter.cpp
    pointer_painter.cpp
    rays.cpp
    sentence_writer.cpp
    single_painter.cpp
    staged_painter.cpp
    step_painter.cpp
    theme.cpp
    tridagon_painter.cpp
    web/shape_recorder.cpp
    web/svg_frames.cpp
    web/web_page.cpp
    web/web_section.cpp
)
target_link_libraries(crosshatch_paint PUBLIC crosshatch_model Qt6::Svg)

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
     ${PROJECT_SOURCE_DIR}/resources/web/*)
qt_add_resources(crosshatch_paint paint PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
optimise_lightly(crosshatch_paint)
