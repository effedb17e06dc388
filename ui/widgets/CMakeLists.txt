add_library(crosshatch_widgets STATIC
    board/board_area.cpp
    board/board_view.cpp
    board/digit_pad.cpp
    board/entry_panel.cpp
    board/typed_digit.cpp
    board/verdict_bar.cpp
    card.cpp
    example_actions.cpp
    help_actions.cpp
    main_window.cpp
    menus.cpp
    stored_actions.cpp
    view_actions.cpp
    watch/explanation_panel.cpp
    watch/playback_actions.cpp
    watch/player_bar.cpp
    watch/sentence_view.cpp
    watch/step_list.cpp
    watch/steps_panel.cpp
)
target_link_libraries(crosshatch_widgets PUBLIC crosshatch_paint Qt6::Widgets)
