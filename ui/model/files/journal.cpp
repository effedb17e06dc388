#include "ui/model/files/journal.h"

#include "ui/io/system.h"
#include "ui/model/files/fingerprint.h"
#include "ui/model/files/journal_frames.h"
#include "ui/text/file_sentences.h"

#include <QDataStream>

#include <algorithm>
#include <cerrno>

namespace crosshatch::internal {
namespace {

constexpr QByteArrayView journalMark = "Crosshatch recovery\n";
constexpr quint32 journalVersion = 4;

enum class FrameKind : quint8 { Block = 'B', State = 'S' };

quint64 fingerprintOfPayload(const QByteArray& payload)
{
    return Fingerprint::of({payload.constData(), static_cast<std::size_t>(payload.size())});
}

void writeFrame(QDataStream& out, FrameKind kind, const QByteArray& payload)
{
    out << kind << fingerprintOfPayload(payload) << payload;
}

/// Steps through a journal's frames for as long as they are whole.
class FrameReader {
public:
    explicit FrameReader(const QString& path)
        : m_file(path)
        , m_in(&m_file)
    {
        if (m_file.open(QIODevice::ReadOnly) && m_file.read(journalMark.size()) == journalMark)
            m_in >> m_version;
        m_nextFrame = m_file.pos();
    }

    quint32 version() const { return m_version; }
    bool isNewer() const { return m_version > journalVersion; }

    bool next()
    {
        if (m_version == 0 || isNewer() || !m_file.seek(m_nextFrame))
            return false;
        m_in >> m_kind >> m_fingerprint >> m_size;
        m_nextFrame = m_file.pos() + m_size;
        return m_in.status() == QDataStream::Ok && m_nextFrame <= m_file.size()
               && (m_kind == FrameKind::Block || m_kind == FrameKind::State);
    }

    FrameKind kind() const { return m_kind; }

    /// Empty if it is damaged, which no decoder accepts.
    QByteArray payload()
    {
        const QByteArray bytes = m_file.read(m_size);
        return fingerprintOfPayload(bytes) == m_fingerprint ? bytes : QByteArray();
    }

private:
    QFile m_file;
    QDataStream m_in;
    quint32 m_version = 0;
    qint64 m_nextFrame = 0;
    FrameKind m_kind{};
    quint64 m_fingerprint = 0;
    quint32 m_size = 0;
};

StateFrame differenceBetween(const QList<ItemId>& before, const JournalState& state)
{
    const QList<ItemId>& after = state.collection.order();
    const auto start = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
    const auto end = std::mismatch(before.rbegin(), std::reverse_iterator(start.first),
                                   after.rbegin(), std::reverse_iterator(start.second));
    StateFrame frame{state.status, state.collection.style(),
                     static_cast<qint32>(start.second - after.begin()),
                     static_cast<qint32>(end.second - after.rbegin())};
    for (auto id = start.second; id != end.second.base(); ++id) {
        if (frame.runs.empty() || frame.runs.back().first + frame.runs.back().count != id->serial())
            frame.runs.push_back({id->serial(), 0});
        ++frame.runs.back().count;
    }
    return frame;
}

/// Returns false, and changes nothing, if the frame does not fit the collection.
bool applyDifference(const StateFrame& frame, Collection& collection)
{
    if (frame.keptAtStart < 0 || frame.keptAtEnd < 0
        || frame.keptAtStart > collection.endPlace() - frame.keptAtEnd)
        return false;
    Placements removed;
    for (int place = frame.keptAtStart; place < collection.endPlace() - frame.keptAtEnd; ++place)
        removed.push_back({place, collection.order()[place]});
    Placements inserted;
    for (int place = frame.keptAtStart; const StateFrame::Run& run : frame.runs) {
        if (run.first < 0 || run.count > collection.storedItemCount() - run.first)
            return false;
        for (int offset = 0; offset < run.count; ++offset)
            inserted.push_back({place++, collection.idOf(run.first + offset)});
    }
    collection.rearrange(removed, inserted);
    if (frame.status.current >= 0 && frame.status.current < collection.puzzleCount())
        return true;
    collection.rearrange(inserted, removed);
    return false;
}

} // namespace

std::vector<ItemId> JournalState::savedForms() const
{
    std::vector<ItemId> forms;
    for (const qint32 serial : status.savedForms)
        if (serial >= 0 && serial < collection.storedItemCount()
            && collection.idOf(serial).kind() == ItemKind::Puzzle)
            forms.push_back(collection.idOf(serial));
    return forms;
}

JournalWriter::JournalWriter(const QString& path)
    : m_file(path)
{
}

QString JournalWriter::append(const JournalState& state)
{
    forgetFileError();
    if (!writeFrames(state)) {
        const int errorNumber = lastFileError(EIO);
        // Gives back the room, which may be the last on the disk.
        m_file.resize(m_soundBytes);
        return FileSentences::writeFailure(errorNumber);
    }
    m_soundBytes = m_file.pos();
    m_blockCount = state.collection.blocks().size();
    m_order = state.collection.order();
    return {};
}

bool JournalWriter::writeFrames(const JournalState& state)
{
    if ((!m_file.isOpen() && !m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        || !m_file.seek(m_soundBytes))
        return false;
    QDataStream out(&m_file);
    if (m_soundBytes == 0) {
        out.writeRawData(journalMark.data(), static_cast<int>(journalMark.size()));
        out << journalVersion;
    }
    const auto& blocks = state.collection.blocks();
    for (auto next = m_blockCount; next < blocks.size() && out.status() == QDataStream::Ok; ++next)
        writeFrame(out, FrameKind::Block, encodeBlock(*blocks[next].block, blocks[next].firstId));
    writeFrame(out, FrameKind::State, encodeState(differenceBetween(m_order, state)));
    // The sync is for a power cut. A killed process loses nothing that it has written.
    return out.status() == QDataStream::Ok && syncToDisk(m_file.handle());
}

JournalSummary summariseJournal(const QString& path)
{
    FrameReader frames(path);
    JournalSummary summary{frames.isNewer()};
    while (frames.next()) {
        if (frames.kind() != FrameKind::State)
            continue;
        const std::optional<StateFrame> frame = decodeState(frames.payload(), frames.version());
        if (!frame)
            break;
        summary.status = frame->status;
    }
    return summary;
}

std::optional<JournalState> replayJournal(const QString& path)
{
    Collection collection;
    std::optional<DocumentStatus> status;
    for (FrameReader frames(path); frames.next();) {
        if (frames.kind() == FrameKind::Block) {
            std::optional<BlockFrame> frame = decodeBlock(frames.payload(), frames.version());
            if (!frame || frame->firstId > collection.nextId())
                break;
            collection.store(share(std::move(frame->block)), 0, frame->firstId);
        } else {
            const std::optional<StateFrame> frame = decodeState(frames.payload(), frames.version());
            if (!frame || !applyDifference(*frame, collection))
                break;
            collection.setStyle(frame->style);
            status = frame->status;
        }
    }
    return status ? std::optional(JournalState{collection, *status}) : std::nullopt;
}

} // namespace crosshatch::internal
