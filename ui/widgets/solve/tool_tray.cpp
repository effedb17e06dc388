#include "ui/widgets/solve/tool_tray.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/controls.h"

#include <QGridLayout>

namespace crosshatch::internal {
namespace {

/// A heading, and below it the buttons in rows of five.
QLayout* groupOfTools(const QString& title, const QList<QAction*>& tools)
{
    constexpr int columns = 5;
    auto* grid = new QGridLayout;
    grid->addWidget(labelOf(Voice::Caption, title), 0, 0, 1, columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);

    for (int index = 0; index < tools.size(); ++index) {
        QAction* tool = tools[index];
        nameKeyInToolTip(tool);
        QToolButton* button = buttonOf(tool);
        button->setAccessibleName(title + ": " + withoutMnemonic(tool->text()));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, 1 + index / columns, index % columns);
    }
    return grid;
}

} // namespace

ToolTray::ToolTray(const Actions& actions, QWidget* parent)
    : QWidget(parent)
{
    actions.clearColours->setIcon(symbolIcon("erase"));
    actions.clearColours->setIconVisibleInMenu(false);
    for (Digit digit : DigitSet::all())
        actions.digitFilters[digit.index()]->setIconText(QString::number(digit.value()));
    // As books write a cell with two candidates.
    actions.pairFilter->setIconText(QStringLiteral("xy"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(groupOfTools(tr("Colour cells"), actions.colourCellsMenu->actions()
                                                           << actions.clearColours));
    layout->addLayout(groupOfTools(tr("Colour pencil marks"), actions.colourMarksMenu->actions()));
    layout->addLayout(groupOfTools(tr("Filter"), actions.filterMenu->actions()));
    layout->addWidget(wideButton("fillNotes", actions.fillNotes->iconText(), actions.fillNotes));
    layout->addWidget(checkBoxOf(actions.typeIn, tr("Type in my digits")));
    layout->addWidget(checkBoxOf(actions.showTimer, tr("Timer")));

    setHidden(!actions.showTools->isChecked());
    connect(actions.showTools, &QAction::toggled, this, &QWidget::setVisible);
}

} // namespace crosshatch::internal
