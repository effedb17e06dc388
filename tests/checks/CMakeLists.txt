# The checks of the source itself.
add_test(NAME checks/layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers)
add_test(NAME checks/type_names COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/type_names)
