add_executable(bulk_bench bulk_bench.cpp timed_command.cpp)
target_link_libraries(bulk_bench PRIVATE test_support)
add_dependencies(bulk_bench crosshatch)

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE test_support)

add_executable(scale_bench scale_bench.cpp)
target_link_libraries(scale_bench PRIVATE crosshatch_widgets test_support)
