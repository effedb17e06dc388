add_library(crosshatch_widgets STATIC
    attempt/attempt_actions.cpp
    attempt/attempt_panel.cpp
    attempt/mode_switch.cpp
    board/announcer.cpp
    board/board_area.cpp
    board/board_view.cpp
    board/digit_pad.cpp
    board/entry_panel.cpp
    board/typed_digit.cpp
    board/verdict_bar.cpp
    card.cpp
    collection/collection_actions.cpp
    collection/collection_panel.cpp
    collection/correction_dialog.cpp
    collection/problem_list.cpp
    collection/puzzle_table.cpp
    collection/row_table.cpp
    example_actions.cpp
    files/clipboard_actions.cpp
    files/file_actions.cpp
    files/file_dialogs.cpp
    files/load_notices.cpp
    files/recent_files.cpp
    files/recovery_offers.cpp
    files/save_flow.cpp
    help/help_actions.cpp
    help/manual_viewer.cpp
    help/shortcut_sheet.cpp
    learn/technique_chooser.cpp
    learn/technique_guide.cpp
    main_window.cpp
    menus.cpp
    notice_bar.cpp
    print/page_preview.cpp
    print/picture_actions.cpp
    print/print_actions.cpp
    print/print_dialog.cpp
    side_column.cpp
    slim_scroll_bar.cpp
    stored_actions.cpp
    undo_actions.cpp
    view_actions.cpp
    watch/explanation_panel.cpp
    watch/path_choices.cpp
    watch/playback_actions.cpp
    watch/player_bar.cpp
    watch/sentence_view.cpp
    watch/step_list.cpp
    watch/step_text.cpp
    watch/steps_panel.cpp
)
target_link_libraries(crosshatch_widgets PUBLIC crosshatch_paint Qt6::Widgets PRIVATE Qt6::PrintSupport)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(crosshatch_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
