add_library(crosshatch_core STATIC
    answer/answer.cpp
    answer/cell_faults.cpp
    answer/chain_check.cpp
    answer/digit_faults.cpp
    answer/eureka.cpp
    answer/fault.cpp
    answer/link_check.cpp
    answer/linked_check.cpp
    answer/pattern_check.cpp
    answer/removal_check.cpp
    answer/review.cpp
    answer/single_check.cpp
    answer/uniqueness_faults.cpp
    answer/written_links.cpp
    board/board.cpp
    board/grid.cpp
    catalogue/catalogue.cpp
    catalogue/example.cpp
    crosshatch.cpp
    drill/drill.cpp
    drill/lesson.cpp
    drill/lesson_example.cpp
    drill/seeds.cpp
    exact/band_board.cpp
    exact/batch.cpp
    exact/bulk_solver.cpp
    exact/lanes/dispatch.cpp
    exact/lanes/node.cpp
    exact/matching.cpp
    exact/solver.cpp
    generate/draft.cpp
    generate/generator.cpp
    generate/padding.cpp
    generate/puzzle_search.cpp
    generate/recipe.cpp
    parallel/ordered_jobs.cpp
    path/basics.cpp
    path/chapters.cpp
    path/easiest.cpp
    path/fewest.cpp
    path/hard_steps.cpp
    path/hints.cpp
    path/joint_proof.cpp
    path/natural_order.cpp
    path/pattern_cases.cpp
    path/plainest_form.cpp
    path/pruning.cpp
    path/puzzle_outcome.cpp
    path/question.cpp
    path/search.cpp
    path/step_pool.cpp
    path/walkthrough.cpp
    rating/board_outcome.cpp
    rating/cheapest_first.cpp
    rating/estimate.cpp
    rating/ladder.cpp
    rating/quick_singles.cpp
    rating/rating.cpp
    rating/removal.cpp
    rating/search_effort.cpp
    rating/search_memory.cpp
    rating/typical_time.cpp
    repair/diagnosis.cpp
    repair/plausibility.cpp
    repair/questions.cpp
    repair/repair_search.cpp
    repair/slips.cpp
    repair/variant.cpp
    sdm/answer_filter.cpp
    sdm/byte_source.cpp
    sdm/field.cpp
    sdm/line_reader.cpp
    sdm/packed_codes.cpp
    sdm/prose.cpp
    sdm/puzzle_words.cpp
    sdm/sdm_run.cpp
    sdm/sdm_stream.cpp
    sdm/solutions.cpp
    sdm/tidy_text.cpp
    se/aligned_exclusion.cpp
    se/alternating_chains.cpp
    se/bivalue_cycles.cpp
    se/case_chains.cpp
    se/implications.cpp
    se/se_rating.cpp
    se/unique_loops.cpp
    step/step.cpp
    techniques/bug.cpp
    techniques/chains/chain_search.cpp
    techniques/chains/chains.cpp
    techniques/chains/contradiction.cpp
    techniques/chains/forcing_chains.cpp
    techniques/chains/link_graph.cpp
    techniques/chains/links.cpp
    techniques/chains/turbots.cpp
    techniques/colouring.cpp
    techniques/deadly_pattern.cpp
    techniques/discount.cpp
    techniques/exotic/complex_fish.cpp
    techniques/exotic/death_blossom.cpp
    techniques/exotic/exocet.cpp
    techniques/exotic/exocet_shape.cpp
    techniques/exotic/fireworks.cpp
    techniques/exotic/multi_sector.cpp
    techniques/exotic/tridagon.cpp
    techniques/fish.cpp
    techniques/hopeless_places.cpp
    techniques/intersections.cpp
    techniques/nets/forcing_nets.cpp
    techniques/nets/inference.cpp
    techniques/nets/net_step.cpp
    techniques/nets/prober.cpp
    techniques/nets/propagator.cpp
    techniques/nets/refutation.cpp
    techniques/nets/refuter.cpp
    techniques/pattern.cpp
    techniques/rectangles.cpp
    techniques/singles.cpp
    techniques/subsets.cpp
    techniques/sue_de_coq.cpp
    techniques/wings.cpp
    traits/canonical_form.cpp
    traits/clue_traits.cpp
)

# The core compiles in a few parts, so that a change to one technique rebuilds little. What only ever
# answers one click of a user's need not be fast.
get_target_property(sources crosshatch_core SOURCES)
function(compile_together group pattern)
    list(FILTER sources INCLUDE REGEX "${pattern}")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()
set_target_properties(crosshatch_core PROPERTIES UNITY_BUILD_MODE GROUP)
compile_together(solving ".")
compile_together(se "^se/")
compile_together(paths "^path/")
compile_together(sdm "^sdm/")
compile_together(teaching "^(answer|drill)/")
compile_together(patterns "^techniques/")
compile_together(chains "^techniques/chains/")
compile_together(exotic "^techniques/exotic/")
compile_together(nets "^techniques/nets/")
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/crosshatch_core.dir/Unity/unity_teaching_cxx.cxx
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
# At -O2, GCC does not vectorise a loop over the 81 cells of a line.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/crosshatch_core.dir/Unity/unity_sdm_cxx.cxx
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

# Only Highway's headers are used: dispatch.cpp says why. That file includes itself, so it cannot
# share a translation unit.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(crosshatch_core SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
set_source_files_properties(exact/lanes/dispatch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(Threads REQUIRED)
target_link_libraries(crosshatch_core PUBLIC Threads::Threads)
