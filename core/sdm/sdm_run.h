#pragma once

#include "core/sdm/record.h"

namespace crosshatch::internal {

/// Consecutive clean .sdm lines, seen in place: each is 81 bytes of `0-9` and `.`, and all have the
/// same line end.
struct SdmRun {
    std::string_view bytes;
    /// The length of a line with its line end: 82 or 83.
    std::size_t stride = Cell::count + 1;
    LineNumber firstLine = 1;
    /// Where `bytes` starts in the input.
    std::uint64_t offset = 0;
    /// They lie within an archive, and so have no spans.
    bool isEmbedded = false;

    /// The longest run at the start of `text`, which may be empty.
    static SdmRun atStartOf(std::string_view text);

    std::size_t size() const { return bytes.size() / stride; }
    std::string_view cells(std::size_t index) const
    {
        return {bytes.data() + index * stride, Cell::count};
    }
    /// Removes the first line, and returns it.
    Record takeFirst();
};

} // namespace crosshatch::internal
