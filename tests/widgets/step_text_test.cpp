#include "core/catalogue/catalogue.h"
#include "core/catalogue/example.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/watch/explanation_panel.h"
#include "ui/widgets/watch/step_text.h"

#include <QApplication>
#include <QScrollBar>
#include <QTextBlock>
#include <QWheelEvent>

namespace crosshatch::internal {
namespace {

/// An explanation panel on a technique's example, at its still picture.
struct ExplainedExample {
    ExplainedExample(Technique technique, QSize size)
    {
        for (QAction* offer :
             {actions.takeChoice, actions.removeWrong, actions.takeOver, actions.backToGame})
            offer->setEnabled(false);
        panel.setFixedSize(size);
        panel.show();
        const Example example = exampleOf(technique);
        playback.present(storyboardOfChoices(example.board, {example.step}));
        QApplication::processEvents();
    }

    /// Moves the mouse over the first letter of `words`.
    void pointAt(const QString& words) const
    {
        QTextCursor cursor = text.document()->find(words);
        cursor.setPosition(cursor.selectionStart());
        const QPointF position = text.cursorRect(cursor).center() + QPoint(3, 0);
        QMouseEvent move(QEvent::MouseMove, position, position, Qt::NoButton, {}, {});
        QApplication::sendEvent(text.viewport(), &move);
    }

    WindowDriver user;
    Playback& playback = user.playback();
    QMenuBar menus;
    const Actions actions{menus};
    ExplanationPanel panel{user.bench(), actions, {}};
    StepText& text = *panel.findChild<StepText*>();
};

} // namespace

class StepTextTest : public QObject {
    Q_OBJECT

private slots:
    void pointingAtANameLightsItUntilTheMouseLeaves()
    {
        ExplainedExample shown(Technique::Pointing, {400, 500});
        const Cell cell = shown.playback.scene()->step->removed.back().cell;
        shown.pointAt(QStringLiteral("r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1));
        QVERIFY(shown.playback.moment().pointedAt == CellSet{cell});
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(shown.text.viewport(), &leave);
        QVERIFY(shown.playback.moment() == Moment());
    }

    void pointingAtASentenceOfAChainLightsItsLink()
    {
        ExplainedExample shown(Technique::XyChain, {400, 900});
        shown.pointAt(shown.playback.explanation().reasons[2].sentence.text());
        QCOMPARE(shown.playback.litParagraph(), 3);
        const QList<QTextEdit::ExtraSelection> looks = shown.text.extraSelections();
        for (const QTextEdit::ExtraSelection& look : looks)
            QCOMPARE(look.format.hasProperty(QTextFormat::BackgroundBrush),
                     look.cursor.blockNumber() == 3);
        QVERIFY(looks.size() > 3);
    }

    void thePinnedPremiseIsThatOfTheLinesUnderIt()
    {
        const ExplainedExample shown(Technique::ForcingChain, {180, 420});
        const Explanation words = shown.playback.explanation();
        const auto* premise = shown.text.findChild<SentenceView*>("premise");
        QScrollBar& bar = *shown.text.verticalScrollBar();
        QSet<QString> pinned;
        for (int scrolled = 1; scrolled <= bar.maximum(); ++scrolled) {
            bar.setValue(scrolled);
            QVERIFY(premise->isVisible());
            const QPoint firstLine(0, premise->height() + shown.text.fontMetrics().height() / 2);
            const int reason = shown.text.cursorForPosition(firstLine).blockNumber() - 1;
            if (reason >= 0 && reason < std::ssize(words.reasons))
                QCOMPARE(premise->toPlainText(),
                         words.cases[*words.reasons[reason].inCase].premise.text());
            pinned << premise->toPlainText();
        }
        QVERIFY(pinned.size() > 1);
        bar.setValue(0);
        QVERIFY(!premise->isVisible());
    }

    void noPremiseButThatOfTheCaseOnTheBoardIsPinned()
    {
        const ExplainedExample shown(Technique::ForcingChain, {300, 300});
        const Explanation words = shown.playback.explanation();
        const auto* premise = shown.text.findChild<SentenceView*>("premise");
        while (shown.playback.lastParagraph() > 0)
            shown.playback.stepBack();
        int pinned = 0;
        for (const Reason& reason : words.reasons) {
            shown.playback.stepForward();
            if (!premise->isVisible())
                continue;
            QCOMPARE(premise->toPlainText(), words.cases[*reason.inCase].premise.text());
            ++pinned;
        }
        QVERIFY(pinned > 0);
    }

    void thePositionCountsTheLinks()
    {
        const ExplainedExample shown(Technique::ForcingChain, {300, 230});
        shown.playback.stepBack();
        QVERIFY(shown.panel.findChild<QLabel*>("stepPosition")
                    ->text()
                    .endsWith(QStringLiteral("link %1 of %1")
                                  .arg(shown.playback.explanation().reasons.size())));
    }

    void theConclusionIsAlwaysInView()
    {
        for (Technique technique : {Technique::SkLoop, Technique::Msls, Technique::Exocet,
                                    Technique::Tridagon, Technique::AlsChain}) {
            const ExplainedExample shown(technique, {330, 400});
            const auto* pin = shown.text.findChild<SentenceView*>("conclusion");
            QScrollBar& bar = *shown.text.verticalScrollBar();
            QVERIFY(bar.maximum() > 0);
            for (int scrolled : {0, bar.maximum() / 2, bar.maximum()}) {
                bar.setValue(scrolled);
                const SentenceView& holder = pin->isVisible() ? *pin : shown.text;
                QVERIFY(
                    holder.toPlainText().endsWith(shown.playback.explanation().conclusion.text()));
                QTextCursor end(holder.document());
                end.movePosition(QTextCursor::End);
                QVERIFY2(holder.viewport()->rect().contains(holder.cursorRect(end).center()),
                         techniqueId(technique).data());
            }
        }
    }

    void theWheelTakesTheBoardAlong()
    {
        ExplainedExample shown(Technique::ForcingChain, {300, 260});
        shown.pointAt("Case 1");
        QCOMPARE(shown.playback.moment().telling->inCase, 0);
        const QPointF mouse = shown.text.viewport()->rect().bottomLeft() + QPoint(20, -5);
        const int lastCase = static_cast<int>(shown.playback.explanation().cases.size()) - 1;
        const auto caseShown = [&playback = shown.playback] {
            return playback.moment().telling.value_or(Telling()).inCase;
        };
        for (int turn = 0; turn < 200 && caseShown() != lastCase; ++turn) {
            QWheelEvent wheel(mouse, mouse, {}, {0, -40}, Qt::NoButton, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(shown.text.viewport(), &wheel);
        }
        QCOMPARE(caseShown(), lastCase);
    }

    void theLitLinkStaysInSightWhenTheTextIsResized()
    {
        ExplainedExample shown(Technique::ForcingChain, {600, 1200});
        shown.playback.stepBack();
        shown.panel.setFixedSize(300, 230);
        QApplication::processEvents();
        const QTextCursor lit(
            shown.text.document()->findBlockByNumber(*shown.playback.litParagraph()));
        QVERIFY(shown.text.verticalScrollBar()->value() > 0);
        QVERIFY(shown.text.viewport()->rect().intersects(shown.text.cursorRect(lit)));
    }
};

CROSSHATCH_TEST_SUITE(StepTextTest)

} // namespace crosshatch::internal

#include "step_text_test.moc"
