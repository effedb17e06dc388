# These work the built program from outside, with the desktop's own tools.
add_test(NAME desktop/installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installation ${PROJECT_BINARY_DIR})
add_test(NAME desktop/screen_reader COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/screen-reader $<TARGET_FILE:crosshatch>)
set_tests_properties(desktop/installation desktop/screen_reader PROPERTIES TIMEOUT 300)

add_test_program(desktop LIBRARIES Qt6::Widgets SOURCES environment_test.cpp main.cpp)
