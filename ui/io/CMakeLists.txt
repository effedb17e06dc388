# Files, for the window and the command line alike. QtGui is here for its HTML parser alone.
add_library(crosshatch_io STATIC
    archive_part.cpp
    atomic_file.cpp
    element_values.cpp
    gzip_reader.cpp
    html_cells.cpp
    html_reader.cpp
    html_text.cpp
    json_reader.cpp
    puzzle_reader.cpp
    workbook.cpp
    xml_reader.cpp
    zip_archive.cpp
    zip_reader.cpp
)
if(WIN32)
    target_sources(crosshatch_io PRIVATE system_windows.cpp)
    # Windows' headers define macros with everyday names.
    set_source_files_properties(system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(crosshatch_io PRIVATE system_posix.cpp)
endif()

# Qt loads zlib anyway, and minizip needs nothing else, so the program starts no later for them.
find_package(ZLIB REQUIRED GLOBAL)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
target_compile_definitions(crosshatch_io PRIVATE ZLIB_CONST)
target_link_libraries(crosshatch_io PUBLIC crosshatch_text PRIVATE Qt6::Gui ${MINIZIP_LIBRARY} ZLIB::ZLIB)
target_compile_options(crosshatch_io PRIVATE $<$<CONFIG:Release>:-O1>)
