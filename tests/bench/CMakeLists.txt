add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE test_support)

add_executable(logic_bench logic_bench.cpp)
target_link_libraries(logic_bench PRIVATE step_checker test_support)
