add_library(crosshatch_model STATIC
    document.cpp
    settings.cpp
)
# Gui is for QUndoStack.
target_link_libraries(crosshatch_model PUBLIC crosshatch_io Qt6::Concurrent Qt6::Gui)
