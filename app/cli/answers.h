#pragma once

#include "app/cli/invocation.h"
#include "core/exact/bulk_solver.h"

#include <QJsonObject>

#include <functional>

namespace crosshatch::internal {

using PuzzleAnswer = std::function<std::string(const Position&)>;

/// How a subcommand answers each record. Answers include their line ends.
struct Answers {
    /// With more than one thread, it is called on several at once.
    PuzzleAnswer puzzle;
    /// If set, it answers many at once, given only their clues. `puzzle`, if also set, is then left
    /// with the positions that have candidates.
    std::function<std::string(PuzzleRows)> manyPuzzles;
    /// If set, it answers in place of those two, given all that was read of a puzzle.
    std::function<std::string(const Record&)> record;
    /// What stands in the place of a bad record. If not set, nothing does.
    std::function<std::string(const ParseError&)> badRecord;
    /// As InputSink::refusal. It is not asked about plain .sdm lines.
    std::function<QString(const Position&)> refusal;
    int threads = 1;
    /// How many puzzles make one job and one write. More than one suits only very quick answers.
    std::size_t batchSize = 1;
};

/// Streams the input to the output in constant memory, in order, and as it arrives.
void answerEach(Invocation& invocation, const Answers& answers);
/// Answers each record with a line of JSON, on every core.
void answerInJson(Invocation& invocation, const PuzzleAnswer& json);
/// Answers each puzzle with lines for a person to read, and an empty line between puzzles.
void answerInParagraphs(Invocation& invocation, const PuzzleAnswer& text);

/// The usual answers to a bad record: `Invalid`, and `{"error": cause, "line": N}`.
std::string invalidLine(const ParseError& error);
std::string jsonErrorLine(const ParseError& error);

std::string jsonLine(const QJsonObject& object);

} // namespace crosshatch::internal
