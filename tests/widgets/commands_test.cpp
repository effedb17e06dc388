#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"

#include <QDir>
#include <QRegularExpression>
#include <QTreeWidget>

namespace crosshatch::internal {
namespace {

QWidget& activeDialog(WindowDriver& user)
{
    const auto isInDialog = [&user] {
        return QApplication::activeWindow() != nullptr
               && QApplication::activeWindow() != &user.window();
    };
    if (!QTest::qWaitFor(isInDialog))
        qFatal("No dialog became active");
    return *QApplication::activeWindow();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theMenusHaveAtMostFiftyItems()
    {
        WindowDriver user;
        qsizetype items = 0;
        for (const QAction* menu : user.window().menuBar()->actions())
            items += std::ranges::count(menu->menu()->actions(), false, &QAction::isSeparator);
        QVERIFY2(items <= 50, qPrintable(QString::number(items)));
    }

    void noMenuHasAnUnderlinedLetterTwice()
    {
        for (const QString& language : Translations::languages()) {
            WindowDriver user({}, language);
            for (const QMenu* menu : user.window().findChildren<QMenu*>()) {
                QSet<QKeySequence> taken;
                for (const QAction* item : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(item->text());
                    QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(item->text()));
                    taken << key;
                }
            }
        }
    }

    void everyKeyThatTheManualNamesHasACommand()
    {
        WindowDriver user;
        QSet<QKeySequence> bound{Qt::CTRL | Qt::Key_Space};
        for (const QAction* action : user.window().findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts())
                bound << keys;
        const QRegularExpression key(R"(\b(F\d\d?|(Ctrl\+|Alt\+|Shift\+)+([A-Z]\w*|0))\b)");
        int named = 0;
        for (const char* page :
             {"manual", "files", "solving", "watching", "teaching", "mending", "generating"})
            for (const QRegularExpressionMatch& match :
                 key.globalMatch(QString(readFile(QString(":/docs/%1.md").arg(page))))) {
                QVERIFY2(bound.contains(QKeySequence(match.captured())),
                         qPrintable(match.captured()));
                ++named;
            }
        QVERIFY(named > 30);
    }

    void theKeysOfMenusThatAreNotInTheBarWork()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user.window().document().collection().puzzleCount(), 2);
        user.press(Qt::Key_F5);
        QVERIFY(user.playback().isPlaying());
        user.press(Qt::Key_Q);
        QVERIFY(user.child<QAction>("holdAtQuestion").isChecked());
        user.press(Qt::Key_F3);
        user.press(Qt::Key_5, Qt::AltModifier);
        QVERIFY(user.bench().game().state().filter.isOn());
    }

    void findACommandRunsWhatIsInNoMenuAndShowsItsKeys()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.awaitSteps();
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        activeDialog(user);
        auto& list = user.child<QTreeWidget>("commands");
        QVERIFY(list.topLevelItemCount() > 120);
        user.type("FORWARD st");
        QCOMPARE(list.topLevelItemCount(), 1);
        QCOMPARE(list.topLevelItem(0)->text(1), "Alt+Right");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.playback().sceneIndex(), 0);
    }

    void findACommandOpensTheMenuOfGames()
    {
        WindowDriver user;
        user.trigger("findCommand");
        activeDialog(user);
        user.type("continue\r");
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QCOMPARE(QApplication::activePopupWidget()->actions().front()->text(),
                 "No Unfinished Games");
        QApplication::activePopupWidget()->close();
    }

    void findACommandRunsNothingThatDoesNotApply()
    {
        WindowDriver user;
        user.click("findCommand");
        const QWidget& finder = activeDialog(user);
        user.type("start again\r");
        QVERIFY(finder.isVisible());
        user.child<QLineEdit>("commandField").clear();
        user.type("colours >");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QTRY_VERIFY(user.child<QAction>("light").isChecked());
    }

    void theKeyForQuitWorksInEveryWindow()
    {
        for (const char* opener :
             {"course", "manual", "shortcuts", "generate", "print", "findCommand"}) {
            WindowDriver user;
            user.trigger(opener);
            activeDialog(user);
            user.press(Qt::Key_Q, Qt::ControlModifier);
            QTRY_VERIFY2(!user.window().isVisible(), opener);
        }
    }

    void quittingFromADialogStillAsksAboutUnsavedWork()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.trigger("print");
        activeDialog(user);
        user.press(Qt::Key_Q, Qt::ControlModifier);
        const DialogAnswers answers({"Cancel"});
        QTRY_VERIFY(answers.areUsedUp());
        QVERIFY(answers.question().contains("Save the changes"));
        QVERIFY(user.window().isVisible());
    }
};

CROSSHATCH_TEST_SUITE(CommandsTest)

} // namespace crosshatch::internal

#include "commands_test.moc"
