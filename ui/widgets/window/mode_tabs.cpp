#include "ui/widgets/window/mode_tabs.h"

#include "ui/widgets/common/card.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace crosshatch::internal {
namespace {

class ModeTab : public QToolButton {
public:
    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(40, 10); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
        if (isChecked())
            painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);

        QFont face = font();
        face.setBold(isChecked());
        painter.setFont(face);
        painter.setPen(isChecked() ? palette().color(QPalette::Active, QPalette::HighlightedText)
                                   : palette().color(QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

ModeTabs::ModeTabs(Workbench& bench, const Actions& actions, QWidget* parent)
    : QWidget(parent)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    auto* group = new QActionGroup(this);
    const auto addTab = [&](Mode mode, QAction* action, const QString& title, const QString& tip) {
        group->addAction(action)->setCheckable(true);
        action->setIconText(title);
        action->setToolTip(tip);
        QToolButton* tab = buttonOf(action, new ModeTab);
        tab->setObjectName(action->objectName());
        layout->addWidget(tab);
        onTrigger(action, &bench, [&bench, mode] { bench.choose(mode); });
        const auto refresh = [&bench, mode, action, tab] {
            tab->setVisible(mode != Mode::Check || bench.allows(mode));
            action->setEnabled(bench.allows(mode));
            action->setChecked(bench.mode() == mode);
        };
        connect(&bench, &Workbench::changed, this, refresh);
        refresh();
    };
    //: The tab of the mode in which a puzzle is compared with the picture that it was read from
    addTab(Mode::Check, actions.checkReading, tr("Check"), tr("Compare it with its picture"));
    //: The tab of the mode in which clues are typed
    addTab(Mode::Enter, actions.enterClues, tr("Enter"), tr("Type or correct the clues (F2)"));
    addTab(Mode::Watch, actions.watchSteps, tr("Watch"), tr("Watch it being solved (F5 plays)"));
    addTab(Mode::Solve, actions.solveMyself, tr("Solve"),
           tr("Solve it yourself, if it has exactly one solution (F3)"));
}

void ModeTabs::paintEvent(QPaintEvent* /*event*/)
{
    paintCardFrame(*this);
}

} // namespace crosshatch::internal
