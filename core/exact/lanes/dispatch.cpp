// Highway compiles this file, and the *-inl.h files with it, once for each instruction set, each
// time in a namespace of its own.

#include "core/exact/bulk_solver.h"

// Vectors whose size is not known when compiling cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// Every 64-bit Arm processor has NEON. Highway's own choice would need the crypto extension too,
// which a Raspberry Pi 4 lacks. The last two switch that off, in Highway 1.0 and in later versions.
#ifdef __aarch64__
#define HWY_COMPILE_ONLY_STATIC
#define TOOLCHAIN_MISS_SYS_AUXV_H
#define HWY_HAVE_RUNTIME_DISPATCH 0
#endif
// Highway's own assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0
#define HWY_TARGET_INCLUDE "core/exact/lanes/dispatch.cpp"
#include <hwy/foreach_target.h>

// Emulated lanes are slower than solving one puzzle after another.
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "core/exact/lanes/solver-inl.h"
#endif

#if HWY_ONCE
namespace crosshatch::internal {
namespace {

class PortableSolver final : public BulkSolver {
public:
    void solve(const BulkTask& task) override
    {
        for (std::size_t index = 0; index < task.puzzles.count; ++index)
            task.solveAlone(index);
    }
};

template <typename Solver>
std::unique_ptr<BulkSolver> createSolver()
{
    return std::make_unique<Solver>();
}

} // namespace

// HWY_DYNAMIC_DISPATCH would need Highway's library, which spends some 5 ms calibrating a timer
// whenever a program loads it. The compiler can tell what the processor has at no cost.
std::vector<InstructionSet> availableInstructionSets()
{
    std::vector<InstructionSet> sets;
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq")
        && __builtin_cpu_supports("avx512vl"))
        sets.push_back({"AVX-512", createSolver<N_AVX3::LaneSolver>});
#endif
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        sets.push_back({"AVX2", createSolver<N_AVX2::LaneSolver>});
#endif
#if HWY_TARGETS & HWY_SSE4
    if (__builtin_cpu_supports("sse4.2"))
        sets.push_back({"SSE4", createSolver<N_SSE4::LaneSolver>});
#endif
#if HWY_ARCH_ARM_A64
    sets.push_back({"NEON", createSolver<HWY_STATIC_DISPATCH(LaneSolver)>});
#endif
    sets.push_back({"portable", createSolver<PortableSolver>});
    return sets;
}

} // namespace crosshatch::internal
#endif
