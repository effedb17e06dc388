add_executable(bulk_bench bulk_bench.cpp timed_command.cpp)
target_link_libraries(bulk_bench PRIVATE test_support)
add_dependencies(bulk_bench crosshatch)

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE test_support)

add_executable(logic_bench logic_bench.cpp)
target_link_libraries(logic_bench PRIVATE step_checker test_support)

add_executable(time_bench time_bench.cpp)
target_link_libraries(time_bench PRIVATE crosshatch_core)

add_executable(repair_bench repair_bench.cpp)
target_link_libraries(repair_bench PRIVATE test_support)

add_executable(generator_bench generator_bench.cpp)
target_link_libraries(generator_bench PRIVATE test_support)

add_executable(drill_bench drill_bench.cpp)
target_link_libraries(drill_bench PRIVATE crosshatch_core)

add_executable(drill_seeds drill_seeds.cpp exotic_seeds.cpp)
target_link_libraries(drill_seeds PRIVATE crosshatch_core)

add_executable(scale_bench scale_bench.cpp)
target_link_libraries(scale_bench PRIVATE crosshatch_widgets test_support)

add_executable(frame_bench frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE crosshatch_paint)

add_executable(watching_bench watching_bench.cpp ../support/arrows.cpp)
target_link_libraries(watching_bench PRIVATE crosshatch_paint test_support)

add_executable(step_pictures step_pictures.cpp)
target_link_libraries(step_pictures PRIVATE crosshatch_paint)

add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

add_executable(picture_bench picture_bench.cpp)
target_link_libraries(picture_bench PRIVATE crosshatch_picture test_support)
