# The checks of the source itself.
add_test(NAME checks/layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers)
