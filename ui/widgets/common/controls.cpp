#include "ui/widgets/common/controls.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/actions.h"

#include <QAction>
#include <QHBoxLayout>
#include <QStylePainter>

namespace crosshatch::internal {

QLabel* labelOf(Voice voice, const QString& text, const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // A long word, such as a file's name, must not widen the window.
    label->setMinimumWidth(1);
    setVoice(label, voice);
    return label;
}

ElidedLabel::ElidedLabel(Voice voice, const char* name, Qt::TextElideMode elision)
    : m_elision(elision)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setVoice(this, voice);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter(this).drawItemText(
        rect(), static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment())),
        palette(), isEnabled(), fontMetrics().elidedText(text(), m_elision, width()),
        foregroundRole());
}

QPushButton* wideButton(const char* name, const QString& text, Emphasis emphasis)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    // So that Enter presses it too, and not Space alone.
    button->setAutoDefault(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setEmphasis(button, emphasis);
    return button;
}

QPushButton* wideButton(const char* name, const QString& text, QAction* action, Emphasis emphasis)
{
    QPushButton* button = wideButton(name, text, emphasis);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* offerOf(QAction* action, Emphasis emphasis)
{
    QPushButton* button = wideButton("", action->iconText(), action, emphasis);
    button->setObjectName(action->objectName());
    if (!action->isEnabled())
        button->hide();
    QObject::connect(action, &QAction::changed, button, [button, action] {
        button->setText(action->iconText());
        button->setVisible(action->isEnabled());
    });
    return button;
}

QPushButton* menuButton(const char* name, QMenu* menu)
{
    QPushButton* button = wideButton(name, withoutMnemonic(menu->title()));
    button->setMenu(menu);
    return button;
}

QToolButton* buttonOf(QAction* action, Emphasis emphasis, QToolButton* button)
{
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    setEmphasis(button, emphasis);
    return button;
}

QToolButton* iconButton(const char* name, const char* icon, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(symbolIcon(icon));
    button->setToolTip(text);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    setEmphasis(button, Emphasis::Flat);
    return button;
}

QCheckBox* checkBoxOf(QAction* action, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        const bool stretches = widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        row->addWidget(widget, stretches ? std::max(1, widget->sizeHint().width()) : 0);
    }
    return row;
}

} // namespace crosshatch::internal
