# One target a layer, so that a dependency in the wrong direction fails to build.
add_subdirectory(text)
add_subdirectory(io)
add_subdirectory(picture)
add_subdirectory(model)
add_subdirectory(paint)
add_subdirectory(widgets)
