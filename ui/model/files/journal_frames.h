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

/// Each encoder writes the latest version. A decoder returns nothing unless the payload makes
/// sense.
QByteArray encodeBlock(const Block& block);
std::optional<Block> decodeBlock(const QByteArray& payload, quint32 version);

QByteArray encodeState(const StateFrame& state);
std::optional<StateFrame> decodeState(const QByteArray& payload, quint32 version);

} // namespace crosshatch::internal
