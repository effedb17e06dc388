add_library(crosshatch_picture STATIC
    picture_kind.cpp
    picture_reader.cpp
)
target_link_libraries(crosshatch_picture PUBLIC crosshatch_text Qt6::Gui)
