#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace crosshatch::internal {

/// Finds a grid that a page builds from 81 elements of one cell each, which only its style sheet
/// or nine small tables set in rows. Their digits are taken out of the page and put on one line.
class LooseCells {
public:
    /// `page` is the reduced HTML that is being written.
    explicit LooseCells(QString& page)
        : m_page(page)
    {
    }

    /// Each is called before its piece is written to the page.
    void addTag(const QString& name, bool isEnd, std::size_t tableDepth);
    void addText(const QString& text);
    void finish();

private:
    QString& m_page;
    std::string m_cells;
    /// Where the page has the characters of the cells.
    std::vector<qsizetype> m_places;
    /// The cell of the element that was opened last, if it may be one.
    std::optional<char> m_open;
    int m_tableColumns = 0;
    bool m_areAllInSmallTables = true;
};

} // namespace crosshatch::internal
