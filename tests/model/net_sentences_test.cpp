#include "core/rating/quick_singles.h"
#include "core/techniques/nets/forcing_nets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/net_sentences.h"
#include "ui/text/phrases.h"

#include <algorithm>

namespace crosshatch::internal {

class NetSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void aNetNamesItsAssumptionItsDeadEndAndItsConclusion()
    {
        Board board(gridOf(sample::extreme));
        placeSinglesWithin(board, anyDifficulty);
        AllSteps nets;
        findForcingNets(board, nets);
        findNestedNets(board, nets);
        QVERIFY(!nets.found.empty());
        for (const Step& net : nets.found) {
            const Branch& branch = net.branches.front();
            const QString cell = Phrase::cell(branch.assumed.cell);
            const QString digit = Phrase::digit(branch.assumed.digit);
            const Explanation text = explain(net, board);
            QCOMPARE(text.opening.text(), "Suppose " + cell + " is " + digit + '.');
            QVERIFY(text.opening == NetSentences::assumption(branch).opening);
            QVERIFY(text.reasons.back().sentence.text().contains(" left "));
            QVERIFY(text.conclusion.text().endsWith(cell + " is not " + digit + '.'));
            QCOMPARE(text.paragraph().text().contains("further assumption"),
                     std::ranges::count(branch.steps, Technique::ForcingNet, &Step::technique) > 0);
        }
    }
};

CROSSHATCH_TEST_SUITE(NetSentencesTest)

} // namespace crosshatch::internal

#include "net_sentences_test.moc"
