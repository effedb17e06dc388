#include "ui/io/zip_archive.h"

#include <algorithm>
#include <array>

#include <minizip/unzip.h>

namespace crosshatch::internal {
namespace {

/// Lets minizip read from `file`, which it hands back to each function as `opaque`.
zlib_filefunc64_def accessTo(QBuffer& file)
{
    zlib_filefunc64_def access{};
    access.opaque = &file;
    access.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    access.zclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
    access.zread_file = [](voidpf opaque, voidpf, void* data, uLong size) -> uLong {
        return static_cast<uLong>(
            std::max(0LL, static_cast<QBuffer*>(opaque)->read(static_cast<char*>(data),
                                                              static_cast<qint64>(size))));
    };
    access.ztell64_file = [](voidpf opaque, voidpf) -> ZPOS64_T {
        return static_cast<QBuffer*>(opaque)->pos();
    };
    access.zseek64_file = [](voidpf opaque, voidpf, ZPOS64_T offset, int origin) -> long {
        auto* buffer = static_cast<QBuffer*>(opaque);
        if (origin != ZLIB_FILEFUNC_SEEK_SET)
            offset += origin == ZLIB_FILEFUNC_SEEK_END ? buffer->size() : buffer->pos();
        return offset <= static_cast<ZPOS64_T>(buffer->size())
                       && buffer->seek(static_cast<qint64>(offset))
                   ? 0
                   : -1;
    };
    return access;
}

} // namespace

ZipArchive::ZipArchive(const QByteArray& bytes)
{
    m_file.setData(bytes);
    m_file.open(ReadOnly);
    open(ReadOnly | Unbuffered);
    zlib_filefunc64_def access = accessTo(m_file);
    m_zip = unzOpen2_64("", &access);
    int status = unzGoToFirstFile(m_zip);
    for (; status == UNZ_OK; status = unzGoToNextFile(m_zip)) {
        unz_file_info64 info{};
        unz64_file_pos place{};
        std::array<char, 512> name{};
        unzGetCurrentFileInfo64(m_zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        unzGetFilePos64(m_zip, &place);
        m_indexByName.insert(QString::fromUtf8(name.data()), m_members.size());
        m_members.push_back({QString::fromUtf8(name.data()), info.uncompressed_size,
                             (info.flag & 1) != 0, place.pos_in_zip_directory, place.num_of_file});
    }
    m_isDamaged = status != UNZ_END_OF_LIST_OF_FILE;
}

ZipArchive::~ZipArchive()
{
    unzClose(m_zip);
}

const ZipArchive::Member* ZipArchive::find(const QString& name) const
{
    const auto found = m_indexByName.find(name);
    return found == m_indexByName.end() ? nullptr : &m_members[*found];
}

void ZipArchive::openMember(const Member& member)
{
    const unz64_file_pos place{member.offset, member.index};
    m_isInMember = unzGoToFilePos64(m_zip, &place) == UNZ_OK && unzOpenCurrentFile(m_zip) == UNZ_OK;
    m_isDamaged = m_isDamaged || !m_isInMember;
}

/// minizip gives no more than the size that the directory states, so that size can be relied on.
qint64 ZipArchive::readData(char* data, qint64 size)
{
    if (!m_isInMember || size == 0)
        return 0;
    const int count =
        unzReadCurrentFile(m_zip, data, static_cast<unsigned>(std::min(size, 1LL << 20)));
    if (count > 0)
        return count;
    m_isInMember = false;
    m_isDamaged =
        m_isDamaged || count < 0 || unzeof(m_zip) != 1 || unzCloseCurrentFile(m_zip) != UNZ_OK;
    return 0;
}

} // namespace crosshatch::internal
