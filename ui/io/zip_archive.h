#pragma once

#include <QBuffer>
#include <QHash>

#include <vector>

namespace crosshatch::internal {

/// A .zip file in memory, through minizip. As a device it reads the member that was opened last.
class ZipArchive final : public QIODevice {
public:
    struct Member {
        QString name;
        std::uint64_t size = 0;
        bool isEncrypted = false;
        /// Its place in the archive's directory.
        std::uint64_t offset = 0;
        std::uint64_t index = 0;
    };

    explicit ZipArchive(const QByteArray& bytes);
    ~ZipArchive() override;

    /// In the order in which they are stored.
    const std::vector<Member>& members() const { return m_members; }
    /// Null if there is none.
    const Member* find(const QString& name) const;
    void openMember(const Member& member);

    /// Whether the directory, or any member read so far, could not be unpacked or failed its check.
    bool isDamaged() const { return m_isDamaged; }
    bool isSequential() const override { return true; }

private:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    QBuffer m_file;
    void* m_zip = nullptr;
    std::vector<Member> m_members;
    QHash<QString, std::size_t> m_indexByName;
    bool m_isInMember = false;
    bool m_isDamaged = false;
};

} // namespace crosshatch::internal
