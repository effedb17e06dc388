add_library(crosshatch_widgets STATIC
    menus.cpp
)
target_link_libraries(crosshatch_widgets PUBLIC crosshatch_model Qt6::Widgets)
