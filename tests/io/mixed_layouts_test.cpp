#include "core/board/geometry.h"
#include "tests/io/layouts.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Writes random puzzles in random layouts, and remembers which.
class LayoutMixer {
public:
    explicit LayoutMixer(unsigned seed)
        : m_random(seed)
    {
    }

    QByteArray file()
    {
        const int kind = below(8);
        const QByteArray bytes = (kind == 0 ? json() : kind == 1 ? page() : text()).toUtf8();
        return below(20) == 0 ? gzipped(bytes) : bytes;
    }

    QStringList written;

private:
    int below(int count) { return static_cast<int>(m_random() % count); }
    QString oneOf(const QStringList& choices)
    {
        return choices[below(static_cast<int>(choices.size()))];
    }

    /// One in three has an empty row or column, which may come to lie at its edge.
    QString puzzle()
    {
        static constexpr std::array seeds{sample::easy, sample::hard, sample::extreme};
        const Grid solution =
            solveExactly(GridPermutation(m_random)(gridOf(seeds[below(3)]))).solution;
        Grid clues = solution;
        const int edge = below(12);
        for (Cell cell : cellsOf(edge < 2 ? House::row(8 * edge) : House::column(8 * (edge % 2))))
            clues.setValue(cell, edge < 4 ? 0 : clues.value(cell));
        for (int tries = 0; tries < 90; ++tries) {
            Grid fewer = clues;
            fewer.setValue(Cell(below(Cell::count)), 0);
            if (solveExactly(fewer).verdict == Verdict::Unique)
                clues = fewer;
        }
        m_solution = sdmText(solution.toSdm());
        written << sdmText(clues.toSdm());
        return written.back();
    }

    QString text()
    {
        QString all;
        for (int sections = 1 + below(3); sections > 0; --sections) {
            all += oneOf(
                {"Puzzle of the day (hard)\n", "Week 12:\n\n", "No. 7\n", "Don't peek [sic]\n"});
            const int kind = below(5);
            all += kind == 0   ? sheet()
                   : kind == 1 ? drawing()
                   : kind == 2 ? code()
                   : kind == 3 ? line()
                               : sentence();
            if (below(4) == 0)
                all += oneOf({"\nSolution:\n", "\n\n## Answer\n\n"})
                       + oneOf({m_solution, frameOf(m_solution, ".").join('\n')});
            all += oneOf({"\n", "\n\n"});
        }
        return all.replace('\n', oneOf({"\n", "\r\n"}));
    }

    QString sheet()
    {
        const QString separator = oneOf({",", ";", "\t"});
        const QString blank = oneOf({"", "", "0"});
        const QString left = separator.repeated(below(3));
        const QString right = separator.repeated(below(2));
        const QString between = separator.repeated(1 + below(3));
        const int beside = below(3);
        const int gap = below(3);
        QStringList lines;
        for (int bands = 1 + below(3); bands > 0; --bands) {
            QStringList band = rowsOf(puzzle(), separator, blank, left);
            if (beside > 0)
                band = besideEachOther(
                    band, between, rowsOf(beside == 1 ? m_solution : puzzle(), separator, blank));
            const QString empty = separator.repeated(band.front().count(separator)) + right;
            if (below(3) == 0)
                lines << "Round two" + empty;
            lines << QStringList(gap, empty);
            for (const QString& row : band)
                lines << row + right;
        }
        return lines.join('\n');
    }

    QString drawing()
    {
        const QString cells = puzzle();
        const QString blank = oneOf({".", "0", "_", "?", "□"});
        QStringList lines = rowsOf(cells, " ", blank);
        switch (below(8)) {
        case 0:
            lines = frameOf(cells, oneOf({" ", blank}));
            break;
        case 1:
            lines = besideEachOther(frameOf(cells, blank), "    ",
                                    frameOf(below(2) == 0 ? m_solution : puzzle(), blank));
            break;
        case 2:
            lines = rowsOf(cells, " | ", " ", "| ", " |");
            lines.insert(1, QString("|:-:").repeated(9) + '|');
            break;
        case 3:
            lines = besideEachOther(oneOf({"123456789", "ABCDEFGHI"}).split("", Qt::SkipEmptyParts),
                                    " | ", lines);
            lines.prepend("    1 2 3 4 5 6 7 8 9");
            break;
        case 4:
            lines = rowsOf(cells, "", " ");
            break;
        case 5:
            return "Try [code]" + rowsOf(cells, "", blank).join('\n') + "[/code]";
        case 6:
            lines = rowsOf(cells, " ", blank, "* ");
            break;
        default:
            break;
        }
        const QString indent(below(3) * 2, ' ');
        return indent + lines.join('\n' + indent);
    }

    QString code()
    {
        const QString blank = oneOf({"0", "-1", "None", "'.'", "null"});
        const QString lineBreak = oneOf({"", "\n    ", " # row\n\t"});
        const QString brackets = oneOf({"[]", "{}", "()"});
        const QString start = oneOf({"grid = ", "const board = ", "int cells[9][9] = ", ""});
        QString lines = start + listOf(puzzle(), blank, lineBreak, brackets) + oneOf({"", ";"});
        if (below(2) == 0)
            lines += "\nanswer = " + listOf(m_solution, blank, lineBreak, brackets);
        return lines;
    }

    QString line()
    {
        const QString separator = oneOf({",", " ", "\t", "|"});
        QStringList fields{puzzle()};
        fields.insert(below(2), oneOf({m_solution, "easy", "17"}));
        if (below(2) == 0)
            fields << puzzle();
        return fields.join(separator);
    }

    QString spelledOut(QString cells)
    {
        return below(4) == 0 ? rowsOf(cells, "").join('/')
                             : cells.replace('0', oneOf({"0", ".", "?"}));
    }

    QString sentence()
    {
        return oneOf({"I am stuck on %1.", "Who can solve %1?", "## Puzzle 3: %1", "#3 %1"})
            .arg(spelledOut(puzzle()));
    }

    QString json()
    {
        const QString lineBreak = oneOf({"", "\n  "});
        const int form = below(5);
        const auto value = [&](const QString& cells) -> QString {
            if (form == 3)
                return "\"Solve this:\\n" + rowsOf(cells, " ").join("\\n") + '"';
            if (form == 4)
                return '"' + oneOf({spelledOut(cells), QString(cells).replace('0', ' ')}) + '"';
            return form == 0 ? '"' + cells + '"'
                   : form == 1
                       ? listOf(cells, oneOf({"0", "null", "\"\""}), lineBreak)
                       : '[' + rowsOf(cells, "", ".", "\"", "\"").join(',' + lineBreak) + ']';
        };
        QStringList items;
        for (int count = 1 + below(3); count > 0; --count) {
            QStringList members{"\"id\": 7", "\"task\": " + value(puzzle())};
            if (below(2) == 0)
                members.insert(below(3), "\"grid\": " + value(m_solution));
            items << '{' + members.join(',' + lineBreak) + '}';
        }
        return below(3) == 0 ? items.join('\n')
                             : oneOf({"[%1]", "{\"data\": [%1]}"}).arg(items.join(',' + lineBreak));
    }

    QString page()
    {
        QString html = "<html><h1>Puzzles</h1>\n";
        for (int count = 1 + below(3); count > 0; --count) {
            const QString cells = puzzle();
            html += oneOf({tableOf(cells, oneOf({"", "&nbsp;"})), "<p>" + cells,
                           "<pre>" + frameOf(cells, ".").join('\n') + "</pre>",
                           "<h2>Next</h2><div><i>" + rowsOf(cells, "</i><i>", "").join("</i>\n<i>")
                               + "</i></div><h2>End</h2>"});
            if (below(4) == 0)
                html += "<h2>Answer</h2>" + tableOf(m_solution, "");
        }
        return html;
    }

    std::mt19937 m_random;
    QString m_solution;
};

} // namespace

class MixedLayoutsTest : public QObject {
    Q_OBJECT

private slots:
    /// The files are sound, so the only true cause for a refusal is that a grid's place is open.
    void eachIsReadExactlyOrRefusedAsAmbiguous()
    {
        const int files = std::max(200, qEnvironmentVariableIntValue("CROSSHATCH_LAYOUTS"));
        int exact = 0;
        for (int seed = 0; seed < files; ++seed) {
            LayoutMixer mixer(seed);
            const QByteArray bytes = mixer.file();
            const QStringList found = readBack(bytes);
            if (found == mixer.written) {
                ++exact;
                continue;
            }
            const QByteArray report = "Seed " + QByteArray::number(seed) + '\n'
                                      + found.join('\n').toUtf8() + '\n' + bytes;
            QVERIFY2(!found.filter("ambiguous").empty(), report);
            auto next = mixer.written.cbegin();
            for (const QString& record : found)
                if (!record.contains("ambiguous")) {
                    next = std::find(next, mixer.written.cend(), record);
                    QVERIFY2(next++ != mixer.written.cend(), report);
                }
        }
        qInfo("%d of %d files are read exactly", exact, files);
        QVERIFY(100 * exact >= 95 * files);
    }
};

CROSSHATCH_TEST_SUITE(MixedLayoutsTest)

} // namespace crosshatch::internal

#include "mixed_layouts_test.moc"
