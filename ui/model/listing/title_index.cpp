#include "ui/model/listing/title_index.h"

#include "ui/model/collection/item_text.h"

#include <QCollator>

#include <algorithm>
#include <numeric>

namespace crosshatch::internal {
namespace {

QString titleAt(const Collection& collection, int serial)
{
    const ItemId id = collection.idOf(serial);
    return id.kind() == ItemKind::Puzzle ? titleOf(collection.item(id)) : QString();
}

/// Without the accents of Latin and Greek letters, so that "evian" is found in "Évian".
QString searchable(const QString& text)
{
    const auto isAccent = [](QChar mark) { return mark >= u'\u0300' && mark <= u'\u036f'; };
    return text.normalized(QString::NormalizationForm_KD).removeIf(isAccent);
}

std::vector<bool> titlesMatching(const Collection& collection, const QString& search,
                                 const std::stop_token& stop)
{
    std::vector<bool> matches(search.isEmpty() ? 0 : collection.storedItemCount());
    const QStringList words = searchable(search).split(u' ', Qt::SkipEmptyParts);
    for (int serial = 0; serial < std::ssize(matches) && !stop.stop_requested(); ++serial) {
        const QString title = searchable(titleAt(collection, serial));
        matches[serial] = std::ranges::all_of(words, [&title](const QString& word) {
            return title.contains(word, Qt::CaseInsensitive);
        });
    }
    return matches;
}

std::vector<int> ranksOfTitles(const Collection& collection, const std::stop_token& stop)
{
    // The C locale would put "Grid 10" before "Grid 2", and "Z" before "a".
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::vector<std::pair<QCollatorSortKey, int>> keys;
    for (int serial = 0; serial < collection.storedItemCount() && !stop.stop_requested(); ++serial)
        if (const QString title = titleAt(collection, serial); !title.isEmpty())
            keys.emplace_back(collator.sortKey(title), serial);
    std::ranges::sort(keys,
                      [](const auto& one, const auto& other) { return one.first < other.first; });
    std::vector<int> ranks(collection.storedItemCount());
    for (int index = 0, rank = 0; index < std::ssize(keys); ++index) {
        rank += index == 0 || keys[index - 1].first < keys[index].first ? 1 : 0;
        ranks[keys[index].second] = rank;
    }
    return ranks;
}

} // namespace

void TitleIndex::ask(const Collection& collection, const Query& query)
{
    if (query.search.isEmpty())
        m_matches = {};
    m_jobs.cancel();
    if (query.search.isEmpty() && !query.ranks)
        return;
    m_jobs.start([this, collection, query](const Job& job) {
        job.post([this, matches = titlesMatching(collection, query.search, job.stopToken()),
                  ranks = query.ranks ? ranksOfTitles(collection, job.stopToken())
                                      : std::vector<int>()]() mutable {
            m_matches = std::move(matches);
            m_ranks = std::move(ranks);
            emit answered();
        });
    });
}

void TitleIndex::clear()
{
    m_jobs.cancel();
    m_matches = {};
    m_ranks = {};
}

/// A counting sort, as for the other columns.
void TitleIndex::sort(PuzzleIndices& puzzles, const Collection& collection,
                      Qt::SortOrder order) const
{
    const int untitled = static_cast<int>(m_ranks.size()) + 1;
    const auto keyOf = [&](int puzzle) {
        const int serial = collection.puzzlePlacement(puzzle).id.serial();
        const int rank = serial < std::ssize(m_ranks) ? m_ranks[serial] : 0;
        return rank == 0 ? untitled : order == Qt::AscendingOrder ? rank : untitled - rank;
    };
    std::vector<int> starts(untitled + 1);
    for (int puzzle : puzzles)
        ++starts[keyOf(puzzle)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
    for (int puzzle : PuzzleIndices(puzzles))
        puzzles[starts[keyOf(puzzle)]++] = puzzle;
}

} // namespace crosshatch::internal
