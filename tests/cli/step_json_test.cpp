#include "app/cli/step_json.h"
#include "core/catalogue/example.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

class StepJsonTest : public QObject {
    Q_OBJECT

private slots:
    void notationIsTheOnlyKeyThatComesAndGoes()
    {
        const Example subset = exampleOf(Technique::NakedPair);
        const QStringList always{"branches", "difficulty", "links",     "marks",
                                 "place",    "remove",     "technique", "text"};
        QCOMPARE(stepJson(subset.step, subset.board).keys(), always);

        const Example wing = exampleOf(Technique::XyWing);
        QJsonObject json = stepJson(wing.step, wing.board);
        QCOMPARE(json.take("notation"), "(4=2)r8c3 - (2=5)r8c7 - (5=4)r9c8 => r8c9,r9c3<>4");
        QCOMPARE(json.keys(), always);
    }
};

CROSSHATCH_TEST_SUITE(StepJsonTest)

} // namespace crosshatch::internal

#include "step_json_test.moc"
