# The core's tests for another processor. Qt's headers and moc are this machine's, and its two libraries
# are in PORT_LIBRARIES.
if(NOT BUILD_TESTING)
    return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
foreach(module Core Test)
    get_target_property(configurations Qt6::${module} IMPORTED_CONFIGURATIONS)
    foreach(configuration IN LISTS configurations)
        set_property(TARGET Qt6::${module}
                     PROPERTY IMPORTED_LOCATION_${configuration} ${PORT_LIBRARIES}/libQt6${module}.so.6)
    endforeach()
endforeach()
add_link_options(LINKER:--allow-shlib-undefined)

include(../support/programs.cmake)
add_subdirectory(../checker checker)
add_subdirectory(../core core)
