add_library(crosshatch_widgets STATIC
    board/announcer.cpp
    board/board_area.cpp
    board/board_view.cpp
    board/digit_pad.cpp
    board/typed_digit.cpp
    board/verdict_bar.cpp
    collection/collection_actions.cpp
    collection/collection_panel.cpp
    collection/correction_dialog.cpp
    collection/problem_list.cpp
    collection/puzzle_table.cpp
    collection/row_table.cpp
    common/actions.cpp
    common/card.cpp
    common/notice_bar.cpp
    common/questions.cpp
    common/sentence_view.cpp
    common/slim_scroll_bar.cpp
    common/stored_actions.cpp
    files/clipboard_actions.cpp
    files/export_flow.cpp
    files/file_actions.cpp
    files/file_context.cpp
    files/file_dialogs.cpp
    files/load_notices.cpp
    files/recent_files.cpp
    files/recovery_offers.cpp
    files/save_flow.cpp
    generate/generate_dialog.cpp
    generate/generate_flow.cpp
    help/help_actions.cpp
    help/manual_viewer.cpp
    help/shortcut_sheet.cpp
    learn/technique_guide.cpp
    mend/mend_panel.cpp
    mend/repair_list.cpp
    mend/shift_actions.cpp
    mend/solution_pager.cpp
    print/page_preview.cpp
    print/picture_actions.cpp
    print/print_actions.cpp
    print/print_dialog.cpp
    print/puzzle_file_guard.cpp
    solve/game_actions.cpp
    solve/game_panel.cpp
    start/entry_panel.cpp
    start/examples.cpp
    start/unfinished_games.cpp
    watch/explanation_panel.cpp
    watch/path_choices.cpp
    watch/playback_actions.cpp
    watch/player_bar.cpp
    watch/playing_on.cpp
    watch/ready_panel.cpp
    watch/speed_box.cpp
    watch/step_copying.cpp
    watch/step_list.cpp
    watch/step_text.cpp
    watch/steps_panel.cpp
    watch/technique_chooser.cpp
    window/latin_keys.cpp
    window/main_window.cpp
    window/mode_tabs.cpp
    window/panes.cpp
    window/side_column.cpp
    window/top_bar.cpp
    window/undo_actions.cpp
    window/view_actions.cpp
)
target_link_libraries(crosshatch_widgets PUBLIC crosshatch_paint Qt6::Widgets PRIVATE Qt6::PrintSupport)

# Help has the users' pages alone.
set(manual command-line files formats generating manual mending rating techniques watching)
list(TRANSFORM manual REPLACE ".+" "${PROJECT_SOURCE_DIR}/docs/\\0.md")
qt_add_resources(crosshatch_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
