#include "core/catalogue/catalogue.h"
#include "tests/checker/checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <QFile>

#include <algorithm>

namespace crosshatch::internal {

/// A line of HoDoKu's regression library.
struct LibraryCase {
    QString code;
    Board board;
    std::vector<Candidate> removals;
    std::vector<Candidate> placements;
};

namespace {

/// Items are digit, row, column.
std::vector<Candidate> libraryCandidates(const QString& field)
{
    std::vector<Candidate> candidates;
    for (const QString& item : field.split(' ', Qt::SkipEmptyParts))
        candidates.push_back({Cell::at(item[1].digitValue() - 1, item[2].digitValue() - 1),
                              Digit::fromValue(item[0].digitValue())});
    return candidates;
}

LibraryCase libraryCase(const QString& line)
{
    const QStringList fields = line.split(':');
    Position position;
    int index = 0;
    bool isEntry = false;
    for (QChar symbol : fields.at(3)) {
        if (symbol != '+')
            (isEntry ? position.entries : position.clues)
                .setValue(Cell(index++), std::max(symbol.digitValue(), 0));
        isEntry = symbol == '+';
    }
    Board board(position);
    for (Candidate deleted : libraryCandidates(fields.at(4)))
        board.remove(deleted);
    return {fields.at(1), board, libraryCandidates(fields.at(5)), libraryCandidates(fields.at(6))};
}

/// Nothing for the techniques that the ladder leaves out.
std::optional<Technique> techniqueOfCode(const QString& code)
{
    // The first match counts, so variants come before their codes.
    static const std::vector<std::pair<const char*, const char*>> prefixesById{
        {"hidden-single", "0002"},
        {"naked-single", "0000 0003"},
        {"pointing", "0100"},
        {"claiming", "0101"},
        {"naked-pair", "0200 0110"},
        {"naked-triple", "0201 0111"},
        {"naked-quad", "0202"},
        {"hidden-pair", "0210"},
        {"hidden-triple", "0211"},
        {"hidden-quad", "0212"},
        {"x-wing", "0300"},
        {"swordfish", "0301"},
        {"jellyfish", "0302"},
        {"finned-fish", "031 032"},
        {"franken-fish", "033 034"},
        {"mutant-fish", "036"},
        {"death-blossom", "0904"},
        {"skyscraper", "0400"},
        {"two-string-kite", "0401 0404"},
        {"empty-rectangle", "0402 0405"},
        {"turbot-fish", "0403"},
        {"simple-colouring", "0500 0501"},
        {"x-chain", "0502 0503 0701"},
        {"hidden-rectangle", "0606"},
        {"avoidable-rectangle", "0607 0608"},
        {"unique-rectangle", "060"},
        {"bug-plus-one", "0610"},
        {"xy-chain", "0702"},
        {"remote-pair", "0703"},
        {"als-chain", "0709-2 0710-3 0710-4 0711-3 0711-4 0903"},
        {"aic", "07"},
        {"xy-wing", "0800"},
        {"xyz-wing", "0801"},
        {"w-wing", "0803"},
        {"als-xz", "0901"},
        {"als-xy-wing", "0902"},
        {"sue-de-coq", "1101"},
    };
    for (const auto& [id, prefixes] : prefixesById)
        for (const QString& prefix : QString(prefixes).split(' '))
            if (code.startsWith(prefix))
                return techniqueFromId(id);
    return std::nullopt;
}

bool givesEveryResult(const std::vector<Step>& steps, const LibraryCase& expected)
{
    std::vector<Candidate> removed;
    std::vector<Candidate> placed;
    for (const Step& step : steps) {
        removed.insert(removed.end(), step.removed.begin(), step.removed.end());
        if (step.placed)
            placed.push_back(*step.placed);
    }
    const auto includes = [](const auto& found, const auto& wanted) {
        return std::ranges::all_of(
            wanted, [&](Candidate one) { return std::ranges::find(found, one) != found.end(); });
    };
    return includes(removed, expected.removals) && includes(placed, expected.placements);
}

} // namespace

class TechniqueCasesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString path = corpusPath("technique_cases.txt");
        if (!QFile::exists(path))
            QSKIP("The corpus is absent");
        for (const QString& line : QString(readFile(path)).split('\n'))
            if (line.startsWith(':'))
                (line.contains("-x:") ? m_negative : m_positive).push_back(libraryCase(line));
    }

    void allCasesButTemplatesAreMetByStepsThatHold()
    {
        int met = 0;
        int metByCases = 0;
        QStringList missed;
        for (const LibraryCase& expected : m_positive) {
            const std::optional<Technique> technique = techniqueOfCode(expected.code);
            if (!technique)
                continue;
            const std::vector<Step> steps = stepsOf(*technique, expected.board);
            for (const Step& step : steps)
                QCOMPARE(flawIn(step, expected.board).value_or("").c_str(), "");
            if (givesEveryResult(steps, expected))
                ++met;
            else if (givesEveryResult(stepsOf(Technique::ForcingChain, expected.board), expected))
                ++metByCases;
            else
                missed << expected.code;
        }
        qInfo("%d of %zu cases met; missed within the ladder: %s", met, m_positive.size(),
              qPrintable(missed.join(' ')));
        QCOMPARE_GE(met, 1089);
        QCOMPARE_GE(met + metByCases, 1090);
    }

    void noNegativeCaseFires()
    {
        QCOMPARE(m_negative.size(), 4U);
        for (const LibraryCase& expected : m_negative)
            QVERIFY2(stepsOf(*techniqueOfCode(expected.code), expected.board).empty(),
                     qPrintable(expected.code));
    }

private:
    std::vector<LibraryCase> m_positive;
    std::vector<LibraryCase> m_negative;
};

CROSSHATCH_TEST_SUITE(TechniqueCasesTest)

} // namespace crosshatch::internal

#include "technique_cases_test.moc"
