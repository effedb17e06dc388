#include "app/cli/step_json.h"
#include "core/board/board.h"
#include "core/exact/solver.h"
#include "core/techniques/singles.h"
#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/transcript.h"

namespace crosshatch::internal {

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void jsonStepsLeadToTheSolution()
    {
        const QJsonObject walk =
            runProgram({"steps", "--json", sample::easy.data()}).objects().at(0);
        QCOMPARE(walk["puzzle"], sample::easy.data());
        QCOMPARE(walk["verdict"], "unique");
        QCOMPARE(walk["solved"], true);
        Grid grid = gridOf(sample::easy);
        for (const auto& item : walk["steps"].toArray()) {
            const QJsonValue step = item;
            const QJsonValue placed = step["place"][0];
            grid.setValue(Cell::at(placed[0].toInt() - 1, placed[1].toInt() - 1),
                          placed[2].toInt());
            QCOMPARE(step["remove"], QJsonArray());
            QCOMPARE(step["marks"][0]["role"], "focus");
        }
        QCOMPARE(grid.toSdm(), sample::easySolution);
    }

    void jsonGivesVerdictsAndErrors()
    {
        const ProgramRun run = runProgram(
            {"steps", "--json"},
            textOfLines({sample::unsolvable, sample::easy.substr(1), sample::ambiguous}));
        QCOMPARE(run.status, 1);
        const QList<QJsonObject> objects = run.objects();
        QCOMPARE(objects.size(), 3);
        QCOMPARE(objects[0]["verdict"], "none");
        QCOMPARE(objects[1]["line"], 2);
        QVERIFY(objects[1]["error"].toString().contains("80"));
        QCOMPARE(objects[2]["verdict"], "multiple");
        QCOMPARE(objects[2]["solved"], false);
    }

    void theOrderPicksTheFirstSingle()
    {
        for (const QString kind : {"naked", "hidden"}) {
            const ProgramRun run =
                runProgram({"steps", "--json", "--order", kind + "-first", sample::easy.data()});
            QCOMPARE(run.objects().at(0).value("steps")[0]["technique"], kind + "-single");
        }
    }

    void theNaturalOrderStartsByCrossHatchingABox()
    {
        const ProgramRun run =
            runProgram({"steps", "--json", "--order", "natural", sample::easy.data()});
        const QJsonValue first = run.objects().at(0).value("steps")[0];
        QCOMPARE(first["difficulty"].toDouble(), 1.2);
        QVERIFY(first["marks"][0]["houses"][0].toString().startsWith('b'));
    }

    void candidatesThatChooseAmongSolutionsCount()
    {
        const Grid puzzle = gridOf(sample::ambiguous);
        const Grid solution = solveExactly(puzzle).solution;
        // As .sdx: a clue is its digit, and an open cell lists its candidates.
        QString sukaku;
        for (Cell cell : CellSet::all()) {
            DigitSet digits{*solution[cell]};
            if (!puzzle[cell])
                digits.insert((DigitSet::all() - Board(puzzle).candidates(cell)).first());
            for (Digit digit : digits)
                sukaku += QString::number(digit.value());
            sukaku += cell.column() == 8 ? '\n' : ' ';
        }
        QCOMPARE(runProgram({"steps", "--json"}, sukaku).objects().at(0)["solved"], true);
        QCOMPARE(runProgram({"check", "--json"}, sukaku).objects().at(0)["verdict"], "unique");
        QCOMPARE(runProgram({"rate"}, sukaku).out.split('\t').value(2), "easy");
    }

    void plainStepsAreTheSameSentencesNumbered()
    {
        const QJsonArray steps =
            runProgram({"steps", "--json", sample::easy.data()}).objects().at(0)["steps"].toArray();
        const QStringList lines = runProgram({"steps", sample::easy.data()}).lines();
        QCOMPARE(lines.size(), steps.size() + 2);
        for (int number = 1; number <= steps.size(); ++number) {
            QVERIFY(lines[number].startsWith(QString::number(number) + ". "));
            QVERIFY(lines[number].endsWith(steps[number - 1]["text"].toString()));
        }
    }

    void eachKindOfPuzzleEndsDifferently()
    {
        QSet<QString> endings;
        for (std::string_view puzzle : {sample::easy, sample::unsolvable, sample::ambiguous})
            endings << runProgram({"steps", puzzle.data()}).lines().last().section(':', 0, 0);
        QCOMPARE(endings.size(), 3);
    }

    void linksAndBranchesAreWrittenInFull()
    {
        const Board board(gridOf(sample::easy));
        FirstStep single;
        findNakedSingles(board, single);
        const Digit three = Digit::fromValue(3);
        Step inner = *single.found;
        inner.branches = {{.assumed = {Cell(1), three}, .holds = false}};
        Step outer = *single.found;
        outer.links = {{{{Cell(0), Cell(1)}, three}, {{Cell(9)}, three}, true, House::box(0)}};
        outer.branches = {{.assumed = {Cell(0), three}, .holds = false, .steps = {inner}}};

        const QJsonValue json = stepJson(outer, board);
        QCOMPARE(json["links"][0]["from"][1], (QJsonArray{1, 2, 3}));
        QCOMPARE(json["links"][0]["house"], "b1");
        QCOMPARE(json["links"][0]["strong"], true);
        QCOMPARE(json["branches"][0]["holds"], false);
        QCOMPARE(json["branches"][0]["steps"][0]["branches"][0]["assume"], (QJsonArray{1, 2, 3}));

        const QStringList lines = Transcript::numbered(7, outer, board).split('\n');
        QVERIFY(lines.at(1).startsWith("    Suppose r1c1"));
        QVERIFY(lines.at(2).startsWith("    7.1. Naked"));
        QVERIFY(lines.at(3).startsWith("        Suppose r1c2"));
    }
};

CROSSHATCH_TEST_SUITE(StepsTest)

} // namespace crosshatch::internal

#include "steps_test.moc"
