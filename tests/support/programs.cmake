# What every program of tests is made of.
set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC
    ${CMAKE_CURRENT_LIST_DIR}/environment.cpp
    ${CMAKE_CURRENT_LIST_DIR}/fixtures.cpp
    ${CMAKE_CURRENT_LIST_DIR}/grids.cpp
    ${CMAKE_CURRENT_LIST_DIR}/steps.cpp
    ${CMAKE_CURRENT_LIST_DIR}/suite.cpp
    ${CMAKE_CURRENT_LIST_DIR}/typist.cpp
)
target_link_libraries(test_support PUBLIC crosshatch_core Qt6::Test)
target_compile_definitions(test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for a folder's suites, and one CTest test for each *_test.cpp in it.
function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${ARG_SOURCES})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARG_LIBRARIES})
    # Optimising test code costs more time than it saves.
    target_compile_options(${name}_tests PRIVATE -O0)
    list(FILTER ARG_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARG_SOURCES)
        cmake_path(GET source STEM suite)
        add_test(NAME ${name}/${suite} COMMAND ${name}_tests ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()
