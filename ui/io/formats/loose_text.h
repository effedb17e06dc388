#pragma once

#include "ui/io/formats/drawn_rows.h"
#include "ui/io/formats/input_file.h"
#include "ui/io/formats/saved_games.h"

namespace crosshatch::internal {

/// Reads text that declares no format, and may mix many. This is the one place that guesses what a
/// line is. It never pads, cuts or carries cells over: a bad record is one error, and it reads on.
///
/// Records pass from the table or the tree through SavedGames, AnswerFilter and TitleFinder.
class LooseText {
public:
    LooseText(ByteSource& source, RecordSink& sink);
    LooseText(const LooseText&) = delete;
    LooseText& operator=(const LooseText&) = delete;

    /// Decodes the rest of the source line by line, and adds the lines that `take` does not want.
    void readLines(TextStyle& style, LineNumber firstLine = 1,
                   const std::function<bool(const TextLine&)>& take = {});
    void addLine(const TextLine& line);
    /// For a row of a real table, whose cells need no guess.
    void addRow(const TableRow& row);
    void endTable();
    void finish();

    TreeReader& tree() { return m_tree; }

private:
    /// Each of these says whether it has dealt with the line.
    bool readComment(const TextLine& line);
    bool readRule(const TextLine& line);
    bool readList(const TextLine& line);
    bool addGridRow(std::optional<GridRow> row, const TextLine& line);
    bool addRecords(const std::vector<Record>& records);

    void readLongLine(LineReader& lines, TextStyle& style);
    void guess(const TextLine& line, std::optional<GridRow> fields);
    void passOver(const TextLine& line);
    void settle();
    void pause(Pause pause);

    ByteSource& m_source;
    TitleFinder m_titles;
    AnswerFilter m_answers{m_titles};
    SavedGames m_games;
    TableReader m_table;
    TreeReader m_tree;
    Leftovers m_leftovers;
};

std::vector<Record> recordsInLooseText(std::string_view utf8);

/// All that comes before the first of `tags`, if that is markup rather than text that speaks of it,
/// and no puzzle comes before it.
std::optional<std::string_view> textBeforeMarkup(const Head& head, WordList tags);

/// Reads the literals of any programming language, by their brackets, quotes and commas alone.
/// Lines of code may stand among other text, so each line is first judged by its looks. False if it
/// holds nothing of a puzzle as code.
bool readCode(const TextLine& line, TreeReader& tree);

} // namespace crosshatch::internal
