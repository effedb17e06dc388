add_library(crosshatch_model STATIC
    attempt/attempt.cpp
    attempt/hint.cpp
    attempt/progress_store.cpp
    board_model.cpp
    board_state.cpp
    collection/block.cpp
    collection/changes.cpp
    collection/collection.cpp
    collection/collection_model.cpp
    collection/facts.cpp
    collection/packed_grid.cpp
    collection/piece_text.cpp
    collection/problem_model.cpp
    collection/rating_survey.cpp
    collection/row_model.cpp
    collection/survey.cpp
    document.cpp
    files/block_reader.cpp
    files/collection_writer.cpp
    files/fingerprint.cpp
    files/journal.cpp
    files/journal_frames.cpp
    files/loader.cpp
    files/recovery.cpp
    files/saver.cpp
    job_queue.cpp
    mend/mender.cpp
    playback/beats.cpp
    playback/playback.cpp
    playback/step_list_model.cpp
    playback/storyboard.cpp
    playback/storyboard_job.cpp
    puzzle_rating.cpp
    settings.cpp
)
# Gui is for QUndoStack.
target_link_libraries(crosshatch_model PUBLIC crosshatch_io Qt6::Concurrent Qt6::Gui)
