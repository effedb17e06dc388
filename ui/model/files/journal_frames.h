#pragma once

#include "ui/model/files/journal.h"

namespace crosshatch::internal {

/// A state of a document, as it differs from the state before.
struct StateFrame {
    /// Items with consecutive serial numbers.
    struct Run {
        qint32 first;
        qint32 count;
    };

    DocumentStatus status;
    TextStyle style;
    /// The order is the start of the earlier one, then `runs`, then the end of the earlier one.
    qint32 keptAtStart = 0;
    qint32 keptAtEnd = 0;
    std::vector<Run> runs;
};

struct BlockFrame {
    Block block;
    /// Nothing before version 4, which did not follow a puzzle through its edits.
    std::optional<PuzzleId> firstId;
};

/// Each encoder writes the latest version. A decoder returns nothing unless the payload makes
/// sense.
QByteArray encodeBlock(const Block& block, PuzzleId firstId);
std::optional<BlockFrame> decodeBlock(const QByteArray& payload, quint32 version);

QByteArray encodeLinks(const LinksByPuzzle& links);
std::optional<LinksByPuzzle> decodeLinks(const QByteArray& payload);

QByteArray encodeState(const StateFrame& state);
std::optional<StateFrame> decodeState(const QByteArray& payload, quint32 version);

} // namespace crosshatch::internal
