add_library(crosshatch_model STATIC
    board_model.cpp
    board_state.cpp
    document.cpp
    playback/beats.cpp
    playback/playback.cpp
    playback/step_list_model.cpp
    playback/storyboard.cpp
    playback/storyboard_job.cpp
    settings.cpp
)
# Gui is for QUndoStack.
target_link_libraries(crosshatch_model PUBLIC crosshatch_io Qt6::Concurrent Qt6::Gui)
