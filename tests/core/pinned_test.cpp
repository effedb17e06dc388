#include "core/catalogue/catalogue.h"
#include "core/path/walkthrough.h"
#include "core/rating/rating.h"
#include "core/techniques/nets/forcing_nets.h"
#include "tests/checker/path_checker.h"
#include "tests/checker/path_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

#include <algorithm>

namespace crosshatch::internal {

/// Ratings and paths of our own puzzles. docs/developers/rating.md says when they may change.
class PinnedTest : public QObject {
    Q_OBJECT

    /// What the steps do, and what they assume on the way.
    static QByteArray changesOf(std::span<const Step> steps)
    {
        const auto text = [](char sign, Candidate candidate) {
            return sign + QByteArray::number(candidate.cell.index() * 10 + candidate.digit.value());
        };
        QByteArray changes;
        for (const Step& step : steps) {
            changes.append(' ').append(techniqueId(step.technique));
            for (const Branch& branch : step.branches)
                changes += text('?', branch.assumed) + changesOf(branch.steps);
            for (Candidate candidate : step.removed)
                changes += text('-', candidate);
            if (step.placed)
                changes += text('=', *step.placed);
        }
        return changes;
    }

private slots:
    void ratingsAndPathsAreAsPinned_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const QByteArray& line : readFile(dataPath("pinned.tsv")).trimmed().split('\n'))
            QTest::newRow(line.left(Cell::count).constData()) << line;
    }

    void ratingsAndPathsAreAsPinned()
    {
        QFETCH(QByteArray, line);
        const Grid puzzle = gridOf(line.left(Cell::count).toStdString());
        const Board start(puzzle);
        const Rating rating = rate(puzzle).value();
        const Walkthrough natural = walkThrough(start, {.order = SinglesOrder::Natural});
        QCOMPARE(natural.ending, Ending::Solved);
        QCOMPARE(flawInPath(natural.steps, start, natural.outcome.solution).value_or(""), "");
        QVERIFY(std::ranges::any_of(natural.steps, [&](const Step& step) {
            return step.technique == rating.hardest || exoticPatternIn(step);
        }));
        PathCounts counts;
        counts.add(natural.steps, start);
        QCOMPARE(counts.needlessHardSteps, 0);
        m_withNestedNets += rating.difficulty >= nestedNetDifficulty;

        QByteArray changes = changesOf(natural.steps);
        // The orders differ only in their singles, which easier puzzles show well enough.
        if (rating.level < Level::Expert)
            for (SinglesOrder order : {SinglesOrder::NakedFirst, SinglesOrder::HiddenFirst})
                changes += changesOf(walkThrough(start, {.order = order}).steps);
        const QByteArrayList fields{
            QByteArray::fromStdString(puzzle.toSdm()),
            QByteArray::fromStdString(difficultyText(rating.difficulty)),
            QByteArray().append(levelId(rating.level)),
            QByteArray().append(techniqueId(rating.hardest)),
            QByteArray::number(std::ssize(natural.steps)),
            QCryptographicHash::hash(changes, QCryptographicHash::Sha1).toHex().left(8)};
        const QByteArray actual = fields.join('\t');
        QVERIFY2(actual == line, ("now " + actual).constData());
    }

    void someNeedNestedNets() const { QCOMPARE_GE(m_withNestedNets, 2); }

private:
    int m_withNestedNets = 0;
};

CROSSHATCH_TEST_SUITE(PinnedTest)

} // namespace crosshatch::internal

#include "pinned_test.moc"
