cmake_minimum_required(VERSION 3.25)
project(Crosshatch VERSION 1.0.0 DESCRIPTION "A Sudoku solver that shows its reasoning" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(CROSSHATCH_CORE_ONLY "Build only the core and, with BUILD_TESTING, its tests for another processor" OFF)
option(CROSSHATCH_WARNINGS "Compile with warnings, which takes a tenth longer" ON)
# Parsing Qt's headers once a target, not once a file, makes a first build several times faster.
option(CMAKE_UNITY_BUILD "Compile each target as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_SANITIZED "-D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CROSSHATCH_WARNINGS)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                        -Wno-missing-field-initializers)
endif()
add_compile_options(-Werror=switch)
# GCC otherwise spends a tenth of its time collecting garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=600000>)
include_directories(${PROJECT_SOURCE_DIR})

# The core comes before Qt is looked for, so that it cannot come to depend on it.
add_subdirectory(core)
# The rest of a sanitized build is not optimised, which compiles far sooner.
target_compile_options(crosshatch_core PRIVATE $<$<CONFIG:Sanitized>:-O1>)

if(CROSSHATCH_CORE_ONLY)
    enable_testing()
    add_subdirectory(tests/ports)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools PrintSupport Svg Widgets)
add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# For code that spends its time inside Qt or waiting for the user: this compiles in half the time.
function(optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
endfunction()

add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
