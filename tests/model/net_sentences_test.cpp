#include "core/catalogue/example.h"
#include "core/rating/quick_singles.h"
#include "core/rating/removal.h"
#include "core/techniques/nets/forcing_nets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/net_sentences.h"
#include "ui/text/phrases.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// The board of a walk through a net, and what each line in force has removed from it.
struct NetWalk {
    Board board;
    QMap<QString, CandidateSet> lostTo;
};

/// Adds each line inside `step` that cites a line not in force, or too few lines to follow from.
void addBadlyCitedLines(const Example& net, const Step& step, const QString& number, NetWalk walk,
                        QStringList& faults)
{
    static const QRegularExpression citation(
        R"((?:[Ss]teps?|the assumption) (r\dc\d = \d|7(\.\d+)*((, | and )7(\.\d+)*)*))");
    const Branch& branch = step.branches.front();
    applyAssumption(branch, walk.board);
    walk.lostTo[Phrase::effect({.placed = branch.assumed})] = conflictsOf(branch.assumed);
    int count = 0;
    for (const Step& line : branch.steps) {
        const QString lineNumber = number + '.' + QString::number(++count);
        if (!line.branches.empty()) {
            addBadlyCitedLines(net, line, lineNumber, walk, faults);
        } else {
            const QString text = explainLine(line, net.step, net.board, 7).paragraph().text();
            CandidateSet needed = premisesOf(line, walk.board) & CandidateSet(net.board);
            for (const QRegularExpressionMatch& match : citation.globalMatch(text))
                for (const QString& cited : match.captured(1).replace(" and ", ", ").split(", ")) {
                    if (!walk.lostTo.contains(cited))
                        faults << text;
                    needed -= walk.lostTo.value(cited);
                }
            if (!needed.empty())
                faults << text;
        }
        applyStep(line, walk.board);
        walk.lostTo[lineNumber] =
            line.placed ? conflictsOf(*line.placed) : CandidateSet(line.removed);
    }
}

} // namespace

class NetSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_board = Board(gridOf(sample::extreme));
        placeSinglesWithin(m_board, anyDifficulty);
        findForcingNets(m_board, m_nets);
        findNestedNets(m_board, m_nets);
        QVERIFY(!m_nets.found.empty());
    }

    void aNetNamesItsAssumptionItsDeadEndAndItsConclusion()
    {
        for (const Step& net : m_nets.found) {
            const Branch& branch = net.branches.front();
            const QString cell = Phrase::cell(branch.assumed.cell);
            const QString digit = Phrase::digit(branch.assumed.digit);
            const Explanation text = explain(net, m_board);
            QCOMPARE(text.opening.text(), "Suppose " + cell + " is " + digit + '.');
            QVERIFY(text.opening == NetSentences::assumption(branch).opening);
            QVERIFY(text.reasons.back().sentence.text().contains(" left "));
            QVERIFY(text.conclusion.text().endsWith(cell + " is not " + digit + '.'));
            QCOMPARE(text.paragraph().text().contains("further assumption"),
                     std::ranges::count(branch.steps, Technique::ForcingNet, &Step::technique) > 0);
        }
    }

    void aLineFollowsFromTheLinesThatItCites()
    {
        QStringList faults;
        for (const Step& step : m_nets.found) {
            const Example net{m_board, step};
            addBadlyCitedLines(net, net.step, "7", {m_board}, faults);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.value(0)));
    }

private:
    Board m_board;
    AllSteps m_nets;
};

CROSSHATCH_TEST_SUITE(NetSentencesTest)

} // namespace crosshatch::internal

#include "net_sentences_test.moc"
