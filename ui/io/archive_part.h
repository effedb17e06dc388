#pragma once

#include "core/format/record_sink.h"

namespace crosshatch::internal {

inline constexpr std::uint64_t maxUnpackedBytes = std::uint64_t{4} << 30;
/// So much without a puzzle is no collection. This stops a tiny file of endless filler early.
inline constexpr std::uint64_t maxFillerBytes = std::uint64_t{16} << 20;
inline constexpr int maxArchiveNesting = 3;
inline constexpr std::size_t unpackChunkBytes = std::size_t{1} << 16;

/// What an archive and those within it have unpacked so far.
struct Unpacked {
    std::uint64_t total = 0;
    std::uint64_t sincePuzzle = 0;
    int nesting = 0;

    /// The limit that has been passed, if any.
    std::optional<ParseError> excess() const;
};

/// Passes on the records of one file of an archive, or one sheet of a workbook, as embedded. That
/// a part holds no puzzle, or is no text, is no fault.
class PartSink final : public RecordSink {
public:
    PartSink(RecordSink& sink, Unpacked& unpacked, std::u32string name)
        : m_sink(sink)
        , m_unpacked(unpacked)
        , m_name(std::move(name))
    {
    }

    void add(const Record& record) override;
    bool wantsMore() override { return m_sink.wantsMore(); }

private:
    RecordSink& m_sink;
    Unpacked& m_unpacked;
    std::u32string m_name;
};

} // namespace crosshatch::internal
