#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTreeWidget>

namespace crosshatch::internal {

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void tabGoesRoundControlsThatAllHaveNames()
    {
        WindowDriver user;
        user.window().document().addPuzzles({{gridOf(sample::easy)}, {gridOf(sample::hard)}},
                                            "add");
        user.awaitSteps();
        for (const char* mode : {"enterClues", "stepForward", "solveMyself"}) {
            user.trigger(mode);
            user.board().setFocus();
            int stops = 0;
            do {
                user.press(Qt::Key_Tab);
                QWidget* stop = QApplication::focusWidget();
                const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(stop);
                QVERIFY2(!(stop->accessibleName() + spoken->text(QAccessible::Name)).isEmpty(),
                         stop->metaObject()->className());
                QVERIFY(++stops < 60);
            } while (!user.board().hasFocus());
            QVERIFY(stops > 5);
        }
    }

    void noShortcutHasTwoMeanings()
    {
        WindowDriver user;
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window().findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        QVERIFY(taken.size() > 20);
    }

    void theSheetListsTheMenusShortcuts()
    {
        WindowDriver user;
        user.trigger("shortcuts");
        const auto found = user.child<QTreeWidget>().findItems("Step Forward", Qt::MatchRecursive);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.front()->text(1), "Alt+Right");
    }

    void helpHasEveryLinkedPageAndNoneForDevelopers()
    {
        WindowDriver user;
        user.press(Qt::Key_F1);
        QVERIFY(user.child<QTextBrowser>().toPlainText().contains("Typing a puzzle"));
        static const QRegularExpression link(R"(\]\(([\w/-]+\.md))");
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            const QByteArray text = readFile(":/docs/" + page);
            for (const char* developersOnly : {"build/bin", "tests/", "_bench", ".cpp"})
                QVERIFY2(!text.contains(developersOnly), qPrintable(page + ": " + developersOnly));
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(text)))
                QVERIFY2(QFile::exists(":/docs/" + match.captured(1)),
                         qPrintable(match.captured(1)));
        }
    }

    void aRightToLeftDesktopDoesNotMirrorTheBoard()
    {
        WindowDriver user;
        user.type(sample::easy);
        const QImage before = user.board().grab().toImage();
        user.window().setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(user.board().grab().toImage(), before);
        user.click(Cell(0));
        user.press(Qt::Key_Right);
        QCOMPARE(user.board().cursorCell().index(), 1);
    }
};

CROSSHATCH_TEST_SUITE(AccessTest)

} // namespace crosshatch::internal

#include "access_test.moc"
