#pragma once

#include "ui/widgets/look/look.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

class QBoxLayout;

namespace crosshatch::internal {

// No label here takes its text for markup, and a click on a button leaves the keyboard where it is.

/// A label that wraps.
QLabel* labelOf(Voice voice, const QString& text = {}, const char* name = "");

/// One line that is cut short where it does not fit, so that it never moves its neighbours.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Voice voice, const char* name = "",
                         Qt::TextElideMode elision = Qt::ElideRight);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_elision;
};

/// A button that is as wide as its layout makes it.
QPushButton* wideButton(const char* name, const QString& text, Emphasis emphasis = Emphasis::Plain);
/// The same for `action`, in words of its own.
QPushButton* wideButton(const char* name, const QString& text, QAction* action,
                        Emphasis emphasis = Emphasis::Plain);
/// A wide button in the action's words, which is there only while the action applies.
QPushButton* offerOf(QAction* action, Emphasis emphasis = Emphasis::Plain);
/// A wide button that opens `menu`, under its title.
QPushButton* menuButton(const char* name, QMenu* menu);

/// A button as large as its content, which follows the action's text, icon and state.
QToolButton* buttonOf(QAction* action, Emphasis emphasis = Emphasis::Plain,
                      QToolButton* button = new QToolButton);
/// A flat button with one of resources/icons. `text` is its tool tip, and is read out.
QToolButton* iconButton(const char* name, const char* icon, const QString& text);
/// A check box for a checkable `action`, in words of its own.
QCheckBox* checkBoxOf(QAction* action, const QString& text);

/// Widgets side by side, with no margins. Wide buttons share the room by the length of their words.
QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);

} // namespace crosshatch::internal
