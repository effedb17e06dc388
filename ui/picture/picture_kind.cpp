#include "ui/picture/picture_kind.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <string_view>

namespace crosshatch::internal {
namespace {

using namespace std::string_view_literals;

struct PictureSignature {
    /// A `?` stands for any byte.
    std::string_view start;
    PictureKind kind;

    bool agreesWith(QByteArrayView head) const
    {
        return std::ssize(start) <= head.size()
               && std::equal(start.begin(), start.end(), head.begin(), [](char wanted, char byte) {
                      return wanted == '?' || wanted == byte;
                  });
    }
};

constexpr std::array pictureSignatures{
    PictureSignature{"\x89PNG", PictureKind::Png},
    PictureSignature{"\xff\xd8\xff", PictureKind::Jpeg},
    PictureSignature{"RIFF????WEBP", PictureKind::WebP},
    PictureSignature{"II*\0"sv, PictureKind::Tiff},
    PictureSignature{"MM\0*"sv, PictureKind::Tiff},
    PictureSignature{"GIF87a", PictureKind::Gif},
    PictureSignature{"GIF89a", PictureKind::Gif},
    PictureSignature{"BM????\0\0\0\0"sv, PictureKind::Bmp},
    PictureSignature{"%PDF-?.?\n", PictureKind::Pdf},
    PictureSignature{"%PDF-?.?\r", PictureKind::Pdf},
    PictureSignature{"\0\0\0?ftyphei"sv, PictureKind::Heic},
    PictureSignature{"\0\0\0?ftyphev"sv, PictureKind::Heic},
    PictureSignature{"\0\0\0?ftypmif1"sv, PictureKind::Heic},
    PictureSignature{"\0\0\0?ftypavi"sv, PictureKind::Avif},
};

} // namespace

QString nameOf(PictureKind kind)
{
    constexpr std::array names{"PNG", "JPEG", "WebP", "TIFF", "GIF", "BMP", "PDF", "HEIC", "AVIF"};
    return names.at(static_cast<std::size_t>(kind));
}

std::optional<qsizetype> pdfStartIn(QByteArrayView head)
{
    constexpr qsizetype longestPreamble = 1024;
    head.truncate(std::min<qsizetype>(head.size(), pictureHeadBytes));
    // An archive may hold a PDF uncompressed.
    if (!head.contains("%PDF-") || head.startsWith("PK\3\4") || head.startsWith("\x1f\x8b"))
        return std::nullopt;
    static const QRegularExpression header(
        R"(%PDF-\d(?:(?!%PDF-)[^\r\n])*+(?:\s|%(?!PDF-)[^\r\n]*+)*+\d+\s+\d+\s+obj(?![a-z]))");
    const qsizetype start = QString::fromLatin1(head).indexOf(header);
    return start >= 0 && start <= longestPreamble ? std::optional(start) : std::nullopt;
}

std::optional<PictureKind> pictureKindOf(QByteArrayView head)
{
    for (const PictureSignature& signature : pictureSignatures)
        if (signature.agreesWith(head))
            return signature.kind;
    return pdfStartIn(head) ? std::optional(PictureKind::Pdf) : std::nullopt;
}

} // namespace crosshatch::internal
