#pragma once

#include "core/board/grid.h"

#include <QByteArray>
#include <QString>

#include <string_view>

namespace crosshatch::internal {

namespace sample {
/// Singles finish it.
inline constexpr std::string_view easy =
    "004006079000000602056092300078061030509000406020540890007410920105000000840600100";
inline constexpr std::string_view easySolution =
    "284136579913754682756892341478961235539287416621543897367415928195328764842679153";
/// One solution, which singles do not reach.
inline constexpr std::string_view hard =
    "900001000074050060500040802000570000307000409000098000803060005090010340000900001";
/// Needs forcing nets.
inline constexpr std::string_view extreme =
    "030004000000600800000050001000000007092060040800097060001005002300200000400700030";
/// No solution, though no clues clash.
inline constexpr std::string_view unsolvable =
    "000000028000020106900000004000600040800094200010000005080002000095007600006940800";
/// Exactly two solutions.
inline constexpr std::string_view ambiguous =
    "090000400100000080000500009000030200500428000000009006302906010001054000000000642";
/// `easy` with a wrong digit in r3c2 and another in r7c8.
inline constexpr std::string_view twoSlips =
    "004006079000000602016092300078061030509000406020540890007410950105000000840600100";
/// Several solutions, but only one as a Sudoku X.
inline constexpr std::string_view sudokuX =
    "000000260071006050206000900000260000608000000000095020090600000807009030000100070";
/// Several solutions, but only one as a Windoku.
inline constexpr std::string_view windoku =
    "003040000000705100050000089000000060906008002000036000000000004001367090020000000";
} // namespace sample

/// Ends the test program if `sdm` is no SDM string.
Grid gridOf(std::string_view sdm);

/// The path of a file of the project.
QString sourcePath(const QString& relativePath);
/// The path of a file under tests/data.
QString dataPath(const QString& name);
/// The path of a public collection in CROSSHATCH_CORPUS. Tests skip if it does not exist.
QString corpusPath(const QString& name);

/// How many of `full` cases of one kind to run: all, or a tenth if CROSSHATCH_FEW_ROUNDS is set, as
/// it is under sanitizers and emulation.
int roundsOf(int full);

/// Both end the test program on failure.
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace crosshatch::internal
