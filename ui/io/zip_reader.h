#pragma once

#include "ui/io/archive_part.h"
#include "ui/io/document_reader.h"
#include "ui/io/zip_archive.h"

namespace crosshatch::internal {

/// A .zip file's directory comes last, so all of it is held in memory.
inline constexpr std::size_t maxZipBytes = std::size_t{1} << 30;

/// Reads each file in a .zip as any other input, or else the sheets of an .xlsx workbook.
class ZipReader final : public DocumentReader {
public:
    ZipReader(RecordSink& sink, Unpacked& unpacked);
    ~ZipReader() override;

    void feed(std::string_view bytes) override;
    void finish() override;

private:
    std::optional<ParseError> refusal(const ZipArchive& zip) const;
    void readMember(ZipArchive& zip, const ZipArchive::Member& member);

    Unpacked& m_unpacked;
    QByteArray m_bytes;
};

} // namespace crosshatch::internal
