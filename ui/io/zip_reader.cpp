#include "ui/io/zip_reader.h"

#include "ui/io/puzzle_reader.h"
#include "ui/io/workbook.h"

namespace crosshatch::internal {

ZipReader::ZipReader(RecordSink& sink, Unpacked& unpacked)
    : DocumentReader(sink)
    , m_unpacked(unpacked)
{
    ++m_unpacked.nesting;
}

ZipReader::~ZipReader()
{
    --m_unpacked.nesting;
}

void ZipReader::feed(std::string_view bytes)
{
    if (m_bytes.size() + bytes.size() > maxZipBytes)
        giveUp({.kind = ParseError::Kind::DocumentTooLarge, .detail = maxZipBytes >> 20});
    else
        m_bytes.append(bytes.data(), std::ssize(bytes));
}

/// What the directory alone shows to be wrong.
std::optional<ParseError> ZipReader::refusal(const ZipArchive& zip) const
{
    if (zip.isDamaged())
        return ParseError{.kind = ParseError::Kind::DamagedArchive};
    const auto unreadable = [](const char32_t* extension) {
        return ParseError{.kind = ParseError::Kind::UnreadableFile, .text = extension};
    };
    if (zip.find("mimetype") && zip.find("content.xml"))
        return unreadable(m_bytes.left(100).contains("opendocument.text") ? U".odt" : U".ods");
    if (zip.find("word/document.xml"))
        return unreadable(U".docx");
    if (zip.find("xl/workbook.bin"))
        return unreadable(U".xlsb");

    Unpacked expected = m_unpacked;
    for (const ZipArchive::Member& member : zip.members()) {
        if (member.isEncrypted)
            return ParseError{.kind = ParseError::Kind::EncryptedArchive};
        expected.total += std::min(member.size, maxUnpackedBytes + 1);
    }
    return expected.excess();
}

void ZipReader::finish()
{
    ZipArchive zip(m_bytes);
    std::optional<ParseError> fault = refusal(zip);
    if (!fault && isWorkbook(zip)) {
        fault = readWorkbook(zip, sink(), m_unpacked);
    } else if (!fault) {
        for (const ZipArchive::Member& member : zip.members())
            if (!zip.isDamaged() && !m_unpacked.excess() && sink().wantsMore())
                readMember(zip, member);
        fault = m_unpacked.excess();
    }
    if (zip.isDamaged())
        giveUp({.kind = ParseError::Kind::DamagedArchive});
    else if (fault)
        giveUp(*fault);
}

void ZipReader::readMember(ZipArchive& zip, const ZipArchive::Member& member)
{
    PartSink part(sink(), m_unpacked, member.name.toStdU32String());
    PuzzleReader reader(part, &m_unpacked);
    zip.openMember(member);
    while (!reader.hasGivenUp() && !m_unpacked.excess() && sink().wantsMore()) {
        const QByteArray chunk = zip.read(unpackChunkBytes);
        if (chunk.isEmpty()) {
            if (!zip.isDamaged())
                reader.finish();
            return;
        }
        reader.feed({chunk.data(), static_cast<std::size_t>(chunk.size())});
    }
}

} // namespace crosshatch::internal
