#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "ui/model/listing/collection_model.h"
#include "ui/model/listing/problem_model.h"
#include "ui/text/rating_names.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>

namespace crosshatch::internal {

class CollectionModelTest : public QObject {
    Q_OBJECT

    static QStringList column(const QAbstractItemModel& model, int column)
    {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, column).data().toString();
        return texts;
    }

    static void addSamples(Document& document)
    {
        document.addPuzzles({{gridOf(sample::easy)},
                             {gridOf(sample::ambiguous)},
                             {gridOf(sample::unsolvable)},
                             {gridOf(sample::hard)},
                             {gridOf(sample::easy)}},
                            "Add");
    }

private slots:
    void fillsInVerdictsAndFollowsEdits()
    {
        Document document;
        CollectionModel model(document);
        const QAbstractItemModelTester tester(&model);
        addSamples(document);
        QCOMPARE(column(model, 1), (QStringList{"36", "25", "25", "28", "36"}));
        QTRY_COMPARE(column(model, 2),
                     (QStringList{"Easy", "Ambiguous", "No solution",
                                  RatingNames::level(rate(gridOf(sample::hard))->level), "Easy"}));
        setClue(document, 0, 4);
        QTRY_COMPARE(column(model, 2).front(), "No solution");
        document.undoStack()->undo();
        QCOMPARE(column(model, 2).front(), "Easy");
        document.clear();
        QCOMPARE(column(model, 1), QStringList{"0"});
    }

    void sortsAndFiltersWithoutTouchingTheDocument()
    {
        Document document;
        CollectionModel model(document);
        const QAbstractItemModelTester tester(&model);
        addSamples(document);
        model.sort(0, Qt::DescendingOrder);
        QCOMPARE(column(model, 0), (QStringList{"5", "4", "3", "2", "1"}));
        model.sort(1, Qt::DescendingOrder);
        QCOMPARE(column(model, 0), (QStringList{"1", "5", "4", "2", "3"}));
        model.setFilter(1);
        QTRY_COMPARE(column(model, 0), (QStringList{"1", "5", "4"}));
        QCOMPARE(model.rowOf(3), 2);
        QVERIFY(!model.rowOf(2));
        QCOMPARE(document.undoStack()->count(), 1);

        document.removePuzzles({0, 1});
        QCOMPARE(column(model, 0), (QStringList{"3", "2"}));
    }

    void minutesFollowTheLevelsAndSort()
    {
        Document document;
        CollectionModel model(document);
        addSamples(document);
        QTRY_VERIFY(model.summaries().isComplete());
        const QStringList minutes = column(model, CollectionModel::Minutes);
        QCOMPARE(minutes.mid(0, 3), (QStringList{"3", "", ""}));
        QCOMPARE(model.index(0, CollectionModel::Minutes).data(Qt::AccessibleTextRole),
                 RatingNames::typicalTime(3 * 60, Level::Easy));
        model.sort(CollectionModel::Minutes, Qt::AscendingOrder);
        QCOMPARE(column(model, 0), (QStringList{"1", "5", "4", "2", "3"}));
        model.sort(CollectionModel::Minutes, Qt::DescendingOrder);
        QCOMPARE(column(model, 0), (QStringList{"4", "1", "5", "2", "3"}));
    }

    void theSortedColumnIsWorkedOutFirst()
    {
        Document document;
        CollectionModel model(document);
        SummaryCache& summaries = model.summaries();
        summaries.setWantsSeRatings(true);
        model.sort(CollectionModel::SeRating, Qt::AscendingOrder);
        std::vector<std::optional<Measure>> order;
        connect(&summaries, &SummaryCache::advanced, this,
                [&] { order.push_back(summaries.measureInHand()); });
        addSamples(document);
        QTRY_VERIFY(summaries.isComplete());
        QVERIFY(std::ranges::find(order, Measure::SeRating)
                < std::ranges::find(order, Measure::Minutes));
    }

    void rowsInViewGetTheirMinutesFirstAndSeRatingsOnlyIfWanted()
    {
        Document document;
        CollectionModel model(document);
        addSamples(document);
        QTRY_VERIFY(model.summaries().isComplete());
        QCOMPARE(column(model, CollectionModel::SeRating).front(), "…");
        model.summaries().setPaused(true);
        model.summaries().setWantsSeRatings(true);
        document.addPuzzles({{gridOf(sample::easy)}}, "Add");
        QTRY_COMPARE(column(model, CollectionModel::LevelColumn).back(), "One solution");
        model.prefer(5, 5);
        QTRY_COMPARE(column(model, CollectionModel::SeRating).back(), "1.2");
        QCOMPARE(column(model, CollectionModel::Minutes).back(), "3");
        QCOMPARE(column(model, CollectionModel::SeRating).front(), "…");
        model.summaries().setPaused(false);
        QTRY_COMPARE(column(model, CollectionModel::SeRating).front(), "1.2");
    }

    void roughNumbersSaySo()
    {
        QCOMPARE(RatingNames::typicalTime(9 * 60, Level::Hard), "5 to 15 minutes");
        QCOMPARE(RatingNames::typicalTime(20 * 60, Level::Medium), "15 to 30 minutes");
        QCOMPARE(RatingNames::typicalTime(50 * 60, Level::Extreme), "over 30 minutes");
        QCOMPARE(RatingNames::briefTime(9, Level::Hard), "5–15");
        QCOMPARE(RatingNames::seRating(90), "Sudoku Explainer (SE) rating: 9.0.");
        QVERIFY(RatingNames::seRating(91).contains("≈9.1. An estimate"));
    }

    void checkingStopsResumesAndTakesRequests()
    {
        Collection collection;
        collection.append(share(Block::of(std::vector<Position>(3000, {gridOf(sample::easy)}))));
        const ItemId last = collection.puzzlePlacement(2999).id;
        SummaryCache summaries;
        summaries.setPaused(true);
        summaries.catchUp(collection);
        summaries.prefer(last);
        summaries.setPaused(false);
        summaries.setPaused(true);
        QTRY_COMPARE(summaries.summaryOf(last).verdict, Verdict::Unique);

        // An edit is looked at even while checking is stopped.
        const ItemId edit = collection.store(share(Block::of({Position()})), 0).front().id;
        summaries.catchUp(collection);
        QTRY_COMPARE(summaries.summaryOf(edit).verdict, Verdict::Multiple);
        summaries.setPaused(false);
        QTRY_VERIFY(summaries.isComplete());
    }

    void listsProblemsWithTheirText()
    {
        const QTemporaryDir folder;
        const QByteArray bad = numberedLine(2).mid(1) + " <b>";
        writeFile(folder.filePath("list.sdm"), numberedList(1) + bad + "\n");
        Document document;
        ProblemModel model(document);
        const QAbstractItemModelTester tester(&model);
        openNow(document, folder.filePath("list.sdm"));
        QCOMPARE(model.rowCount(), 1);
        QVERIFY(column(model, 0).front().startsWith("Line 2: The puzzle has 80 cell"));
        QCOMPARE(model.index(0, 0).data(ProblemModel::textRole).toString(), bad);
        document.removeProblem(0);
        QCOMPARE(model.rowCount(), 0);
        document.undoStack()->undo();
        QCOMPARE(model.rowCount(), 1);
    }
};

CROSSHATCH_TEST_SUITE(CollectionModelTest)

} // namespace crosshatch::internal

#include "collection_model_test.moc"
