#include "core/catalogue/catalogue.h"
#include "core/path/walkthrough.h"
#include "core/rating/rating.h"
#include "core/techniques/nets/forcing_nets.h"
#include "tests/checker/path_checker.h"
#include "tests/checker/path_rules.h"
#include "tests/core/path_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace crosshatch::internal {

/// Ratings and paths of our own puzzles. docs/developers/rating.md says when they may change.
class PinnedTest : public QObject {
    Q_OBJECT

    struct NamedOrder {
        SinglesOrder order;
        const char* name;
    };
    static constexpr std::array otherOrders{NamedOrder{SinglesOrder::NakedFirst, "naked-first"},
                                            NamedOrder{SinglesOrder::HiddenFirst, "hidden-first"}};
    /// The orders differ only in their singles, which the first few puzzles show well enough.
    static constexpr int puzzlesInEveryOrder = 6;

    /// The lines of each path, by their heading.
    QMap<QByteArray, QByteArrayList> m_pinnedPaths;
    QByteArrayList m_foundPaths;
    int m_puzzles = 0;
    int m_withNestedNets = 0;

    static bool isRenewing() { return qEnvironmentVariableIsSet("CROSSHATCH_RENEW"); }
    static QString pathsFile() { return dataPath("pinned-paths.txt"); }
    static QByteArrayList pinnedRows()
    {
        return readFile(dataPath("pinned.tsv")).trimmed().split('\n');
    }

    static std::vector<Step> withoutSingles(std::vector<Step> steps)
    {
        std::erase_if(steps, [](const Step& step) { return isSingle(step.technique); });
        return steps;
    }

    void expectPinnedPath(const Grid& puzzle, const char* order, std::span<const Step> steps)
    {
        const QByteArray heading = QByteArray::fromStdString(puzzle.toSdm()) + ' ' + order;
        const QByteArrayList lines = linesOfPath(steps);
        m_foundPaths << heading + '\n' + lines.join('\n') + '\n';
        const QByteArray difference = firstDifference(m_pinnedPaths.value(heading), lines);
        if (!difference.isEmpty() && !isRenewing())
            QFAIL(heading + ", " + difference);
    }

private slots:
    void initTestCase()
    {
        QByteArray heading;
        for (const QByteArray& line : readFile(pathsFile()).split('\n'))
            if (line.isEmpty() || heading.isEmpty())
                heading = line;
            else
                m_pinnedPaths[heading] << line;
    }

    void ratingsAndPathsAreAsPinned_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<bool>("isInEveryOrder");
        for (int index = 0; const QByteArray& row : pinnedRows())
            QTest::newRow(row.left(Cell::count).constData())
                << row << (index++ < puzzlesInEveryOrder);
    }

    void ratingsAndPathsAreAsPinned()
    {
        QFETCH(QByteArray, row);
        QFETCH(bool, isInEveryOrder);
        const Grid puzzle = gridOf(row.left(Cell::count).toStdString());
        const Rating rating = rate(puzzle).value();
        const QByteArrayList fields{QByteArray::fromStdString(difficultyText(rating.difficulty)),
                                    QByteArray().append(levelId(rating.level)),
                                    QByteArray().append(techniqueId(rating.hardest))};
        QCOMPARE(fields.join(' '), row.split('\t').mid(1).join(' '));
        m_withNestedNets += rating.difficulty >= nestedNetDifficulty;

        const Board start(puzzle);
        const Walkthrough natural = walkThrough(start, {.order = SinglesOrder::Natural});
        QCOMPARE(natural.ending, Ending::Solved);
        QCOMPARE(flawInPath(natural.steps, start, natural.outcome.solution).value_or(""), "");
        QVERIFY(std::ranges::any_of(natural.steps, [&](const Step& step) {
            return step.technique == rating.hardest || exoticPatternIn(step);
        }));
        PathCounts counts;
        counts.add(natural.steps, start);
        QCOMPARE(counts.needlessHardSteps, 0);
        expectPinnedPath(puzzle, "natural", natural.steps);

        // Harder puzzles would take long to walk twice more.
        if (rating.level < Level::Expert)
            for (const auto& [order, name] : otherOrders) {
                const std::vector<Step> steps = walkThrough(start, {.order = order}).steps;
                QCOMPARE(linesOfPath(withoutSingles(steps)),
                         linesOfPath(withoutSingles(natural.steps)));
                if (isInEveryOrder)
                    expectPinnedPath(puzzle, name, steps);
            }
        ++m_puzzles;
    }

    void someNeedNestedNets() const { QCOMPARE_GE(m_withNestedNets, 2); }

    void aDifferenceIsNamedByItsStep()
    {
        const QByteArrayList path{"pointing r1c1-2", "forcing-net r2c2-3", "  if r2c2=3",
                                  "  contradiction"};
        QCOMPARE(firstDifference(path, path), "");
        QCOMPARE(firstDifference(path, path.first(2) << "  if r2c2=4"),
                 "step 2\n   expected:   if r2c2=3\n   found:      if r2c2=4");
        QCOMPARE(firstDifference({}, path),
                 "step 1\n   expected: the end\n   found:    pointing r1c1-2");
    }

    void cleanupTestCase()
    {
        if (!isRenewing())
            return;
        QVERIFY2(m_puzzles == pinnedRows().size(),
                 "Paths are renewed only if every puzzle passes.");
        writeFile(pathsFile(), m_foundPaths.join('\n'));
    }
};

CROSSHATCH_TEST_SUITE(PinnedTest)

} // namespace crosshatch::internal

#include "pinned_test.moc"
