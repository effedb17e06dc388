#include "core/sdm/sdm_run.h"

#include "core/sdm/cell_text.h"

namespace crosshatch::internal {
namespace {

/// Without a branch, so that the compiler vectorises it.
bool areCleanCells(std::string_view cells)
{
    std::uint8_t clean = 0;
    for (const char cell : cells)
        clean += (cell >= '0' && cell <= '9') || cell == '.';
    return clean == Cell::count;
}

} // namespace

SdmRun SdmRun::atStartOf(std::string_view text)
{
    if (text.size() <= Cell::count || (text[Cell::count] != '\n' && text[Cell::count] != '\r'))
        return {};
    const std::size_t stride = Cell::count + (text.substr(Cell::count, 2) == "\r\n" ? 2 : 1);
    const char endStart = text[Cell::count];
    const char endFinish = text[stride - 1];

    std::size_t length = 0;
    while (length + stride <= text.size() && text[length + Cell::count] == endStart
           && text[length + stride - 1] == endFinish && areCleanCells({&text[length], Cell::count}))
        length += stride;

    // A last CR is a whole line end only if it is known that no LF follows.
    if (length > 0 && endFinish == '\r' && (length == text.size() || text[length] == '\n'))
        length -= stride;
    return {.bytes = text.substr(0, length), .stride = stride};
}

Record SdmRun::takeFirst()
{
    Record first{.content = Position{.clues = gridOfCells(cells(0))},
                 .layout = isEmbedded ? Layout::Embedded : Layout::BareLine,
                 .line = firstLine++,
                 .span = isEmbedded ? ByteSpan() : ByteSpan{offset, offset + stride}};
    bytes.remove_prefix(stride);
    offset += stride;
    return first;
}

} // namespace crosshatch::internal
