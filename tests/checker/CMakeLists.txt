add_library(step_checker STATIC
    checker.cpp
    evidence.cpp
    exotic_evidence.cpp
    path_checker.cpp
    path_rules.cpp
    premises.cpp
)
set_target_properties(step_checker PROPERTIES AUTOMOC OFF)
target_link_libraries(step_checker PUBLIC crosshatch_core)
