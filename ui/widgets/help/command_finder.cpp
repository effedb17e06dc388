#include "ui/widgets/help/command_finder.h"

#include "ui/widgets/common/card.h"
#include "ui/widgets/common/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace crosshatch::internal {

CommandFinder::CommandFinder(const Actions& actions, QWidget* window)
    : QDialog(window)
    , m_commands(actions.commands())
    , m_nothing(labelOf(Voice::Remark, tr("No command matches.")))
{
    std::erase_if(m_commands, [&](const auto& each) { return each.action == actions.findCommand; });
    setWindowTitle(actions.findCommand->iconText());
    setModal(true);
    m_field->setObjectName("commandField");
    m_field->setAccessibleName(windowTitle());
    m_field->setPlaceholderText(tr("Type a word, such as “print” or “pencil”"));
    m_list->setObjectName("commands");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_nothing);
    layout->addWidget(new Card(m_list), 1);
    resize(QSize(36 * fontMetrics().height(), 26 * fontMetrics().height())
               .boundedTo(window->size() * 0.9));

    connect(m_field, &QLineEdit::textChanged, this, &CommandFinder::fill);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandFinder::run);
    // A screen reader follows the focus, which stays in the field.
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_field->setAccessibleDescription(item ? item->text(0) + u' ' + item->text(1) : QString());
    });
    fill();
}

void CommandFinder::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
                       || key == Qt::Key_PageDown;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        run(m_list->currentItem());
    else if (!moves)
        QDialog::keyPressEvent(event);
    else if (m_field->hasFocus())
        // Not by sendEvent(), which would bring a key that the list ignores back here.
        static_cast<QObject*>(m_list)->event(event);
}

void CommandFinder::fill()
{
    const QString typed = m_field->text().simplified();
    const QStringList words = typed.split(u' ');
    // First the names with a word that begins as typed, then the others, then what does not apply.
    std::array<QList<QTreeWidgetItem*>, 3> byRank;
    for (const auto& [name, action, group] : m_commands) {
        const QString about = QStringList{name, group, keysText(action->shortcuts())}.join(u' ');
        if (!std::ranges::all_of(words, [&](const QString& word) {
                return about.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        auto* item = new QTreeWidgetItem(
            {action->isChecked() ? name + " ✓" : name, keysText(action->shortcuts())});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setTextAlignment(1, Qt::AlignTrailing | Qt::AlignVCenter);
        item->setDisabled(!action->isEnabled());
        byRank[!action->isEnabled()                                        ? 2
               : (u' ' + name).contains(u' ' + typed, Qt::CaseInsensitive) ? 0
                                                                           : 1]
            << item;
    }
    m_list->clear();
    m_list->addTopLevelItems(byRank[0] + byRank[1] + byRank[2]);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_nothing->setVisible(m_list->topLevelItemCount() == 0);
}

void CommandFinder::run(const QTreeWidgetItem* item)
{
    if (item == nullptr || item->isDisabled())
        return;
    accept();
    // Once this dialog has gone, as the command may open one of its own.
    auto* action = item->data(0, Qt::UserRole).value<QAction*>();
    const auto perform = [action, place = pos()] {
        action->menu() ? action->menu()->popup(place) : action->trigger();
    };
    QMetaObject::invokeMethod(action, perform, Qt::QueuedConnection);
}

} // namespace crosshatch::internal
