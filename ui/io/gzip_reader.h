#pragma once

#include "ui/io/puzzle_reader.h"

#include <zlib.h>

namespace crosshatch::internal {

/// Unpacks a .gz file as it arrives, and reads what it holds as any other input.
class GzipReader final : public DocumentReader {
public:
    GzipReader(RecordSink& sink, Unpacked& unpacked);
    ~GzipReader() override;

    void feed(std::string_view bytes) override;
    void finish() override;

private:
    void unpackAvailable();

    Unpacked& m_unpacked;
    PartSink m_part;
    PuzzleReader m_contents;
    z_stream m_stream{};
    bool m_isAtEnd = false;
    std::string m_buffer;
};

} // namespace crosshatch::internal
