#include "ui/io/html_cells.h"

#include "core/exact/solver.h"
#include "core/format/cell_text.h"
#include "core/format/solutions.h"

#include <utility>

namespace crosshatch::internal {

void LooseCells::addTag(const QString& name, bool isEnd, std::size_t tableDepth)
{
    if (name.isEmpty() || name == "br")
        return;
    if (name == "tr" || name == "table")
        m_tableColumns = 0;
    else if (!isEnd && (name == "td" || name == "th"))
        ++m_tableColumns;
    // A table with rows longer than a box's sets out its cells by itself.
    if (m_tableColumns > 3) {
        finish();
    } else if (!isEnd) {
        m_open = '0';
    } else if (const std::optional<char> cell = std::exchange(m_open, std::nullopt)) {
        m_cells += *cell;
        m_areAllInSmallTables = m_areAllInSmallTables && tableDepth > 1 && name == "td";
    }
}

void LooseCells::addText(const QString& text)
{
    const QString shown = QString(text).remove("&nbsp;").trimmed();
    if (shown.isEmpty())
        return;
    if (shown.size() > 1 || !cellCharacters.has(shown.front().toLatin1()) || m_open != '0')
        return finish();
    m_open = shown.front().toLatin1();
    m_places.push_back(m_page.size() + text.indexOf(shown));
}

void LooseCells::finish()
{
    std::string cells = std::exchange(m_cells, {});
    const std::vector<qsizetype> places = std::exchange(m_places, {});
    const bool isByBox = std::exchange(m_areAllInSmallTables, true);
    m_open.reset();
    const bool isWhole = cells.size() % Cell::count == 0;
    // A few more or fewer are passed on too, so that their number is reported.
    const bool isNearlyOne = cells.size() + 9 > Cell::count && cells.size() < Cell::count + 9;
    if ((!isWhole && !isNearlyOne)
        || std::ranges::count_if(cells, valueOfCell) < fewestCluesOfAnyPuzzle)
        return;
    for (qsizetype place : places)
        m_page[place] = ' ';
    for (std::size_t at = 0; at < cells.size(); at += isWhole ? Cell::count : cells.size()) {
        std::string line = isWhole ? cells.substr(at, Cell::count) : cells;
        if (isWhole && isByBox)
            for (Cell cell : CellSet::all())
                line[cell.index()] = cells[at + indexInBoxOrder(cell)];
        m_page += "<br>" + QString::fromStdString(line) + "<br>";
    }
}

} // namespace crosshatch::internal
