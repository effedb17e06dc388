add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE test_support)

add_executable(logic_bench logic_bench.cpp)
target_link_libraries(logic_bench PRIVATE step_checker test_support)

add_executable(repair_bench repair_bench.cpp)
target_link_libraries(repair_bench PRIVATE test_support)

add_executable(generator_bench generator_bench.cpp)
target_link_libraries(generator_bench PRIVATE test_support)
