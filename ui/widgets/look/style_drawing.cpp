#include "ui/widgets/look/control_painter.h"
#include "ui/widgets/look/style.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QTime>
#include <QTimer>

namespace crosshatch::internal {
namespace {

void drawPushButton(ControlPainter& paint, const QStyleOptionButton& button, const QWidget* widget)
{
    // In a dialog, the primary button is the one that Enter presses.
    const bool isDefault = button.features.testFlag(QStyleOptionButton::DefaultButton) && widget
                           && qobject_cast<QDialogButtonBox*>(widget->parent()) != nullptr;
    const Emphasis emphasis = isDefault ? Emphasis::Primary : emphasisOf(widget);
    paint.button(emphasis);
    paint.buttonLabel(emphasis, button.icon, button.text,
                      emphasis == Emphasis::Flat || emphasis == Emphasis::Quiet);
}

void drawToolButton(ControlPainter& paint, const QStyleOptionToolButton& button,
                    const QWidget* widget)
{
    const bool isFlat = button.state.testFlag(QStyle::State_AutoRaise);
    const Emphasis emphasis = isFlat ? Emphasis::Flat : emphasisOf(widget);
    const bool hasIcon = !button.icon.isNull() && button.toolButtonStyle != Qt::ToolButtonTextOnly;
    const bool hasText = !hasIcon || button.toolButtonStyle != Qt::ToolButtonIconOnly;
    paint.button(emphasis);
    paint.buttonLabel(emphasis, hasIcon ? button.icon : QIcon(), hasText ? button.text : QString(),
                      false);
}

void drawProgress(ControlPainter& paint, const QStyleOptionProgressBar& bar)
{
    double share = 0;
    if (bar.maximum > bar.minimum) {
        share = std::max(0.0, 1.0 * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    } else if (auto* widget = qobject_cast<QWidget*>(bar.styleObject)) {
        // Work of unknown length has no range. Its bar fills once a second.
        share = QTime::currentTime().msec() / 1000.0;
        QTimer::singleShot(40, widget, qOverload<>(&QWidget::update));
    }
    paint.track(bar.rect, qRound(share * bar.rect.width()));
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    ControlPainter paint(*painter, *option);
    switch (element) {
    case PE_PanelLineEdit:
        // The text inside a spin box or a table has no frame of its own.
        if (const auto* line = qstyleoption_cast<const QStyleOptionFrame*>(option);
            line && line->lineWidth > 0)
            paint.field();
        else if (widget && !qobject_cast<QAbstractSpinBox*>(widget->parent()))
            painter->fillRect(option->rect, paint.theme().paper);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paint.checkBox();
    case PE_IndicatorRadioButton:
        return paint.radioButton();
    case PE_FrameFocusRect:
        return paint.focusRing();
    case PE_IndicatorArrowLeft:
        return paint.chevron(option->rect, Qt::LeftArrow);
    case PE_IndicatorArrowRight:
        return paint.chevron(option->rect, Qt::RightArrow);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            paint.chevron(option->rect, option->state.testFlag(State_Open)     ? Qt::DownArrow
                                        : option->direction == Qt::RightToLeft ? Qt::LeftArrow
                                                                               : Qt::RightArrow);
        return;
    case PE_PanelItemViewItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option))
            paint.viewItem(item->viewItemPosition);
        return;
    case PE_PanelItemViewRow:
    case PE_PanelScrollAreaCorner:
    case PE_FrameMenu:
        return;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, paint.theme().paper);
        return paint.frame(paint.theme().edge());
    case PE_Frame:
        // The list of a drop-down is a window, and needs the edge of a menu.
        return paint.frame(widget && widget->isWindow() ? paint.theme().edge()
                                                        : paint.theme().cellLine);
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    ControlPainter paint(*painter, *option);
    switch (element) {
    case CE_PushButton:
        return drawPushButton(paint, *static_cast<const QStyleOptionButton*>(option), widget);
    case CE_ProgressBar:
        return drawProgress(paint, *static_cast<const QStyleOptionProgressBar*>(option));
    case CE_MenuItem:
        return drawMenuItem(*static_cast<const QStyleOptionMenuItem*>(option), *painter, widget);
    case CE_Header:
        return paint.header(*static_cast<const QStyleOptionHeader*>(option));
    case CE_MenuBarItem:
        return paint.menuBarItem(static_cast<const QStyleOptionMenuItem*>(option)->text);
    case CE_MenuBarEmptyArea:
    case CE_HeaderEmptyArea:
        return paint.strip();
    case CE_Splitter:
        if (option->state.testFlag(State_MouseOver))
            paintBox(*painter, option->rect.adjusted(3, 3, -3, -3), paint.theme().shade(2),
                     Qt::transparent, 2);
        return;
    case CE_ItemViewItem: {
        // A chosen row is only tinted, so its text keeps its colour.
        QStyleOptionViewItem item = *static_cast<const QStyleOptionViewItem*>(option);
        item.palette.setBrush(QPalette::HighlightedText, item.palette.text());
        // A heading, or a command that does not apply now, is still meant to be read.
        item.palette.setColor(QPalette::Disabled, QPalette::Text, paint.theme().quiet);
        return QProxyStyle::drawControl(element, &item, painter, widget);
    }
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const
{
    ControlPainter paint(*painter, *option);
    const auto areaOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    switch (control) {
    case CC_ToolButton:
        return drawToolButton(paint, *static_cast<const QStyleOptionToolButton*>(option), widget);
    case CC_ComboBox:
        paint.button(Emphasis::Plain);
        return paint.chevron(areaOf(SC_ComboBoxArrow), Qt::DownArrow);
    case CC_SpinBox:
        paint.field();
        paint.chevron(areaOf(SC_SpinBoxUp).translated(-2, 1), Qt::UpArrow);
        return paint.chevron(areaOf(SC_SpinBoxDown).translated(-2, -1), Qt::DownArrow);
    case CC_ScrollBar:
        if (const auto* bar = static_cast<const QStyleOptionSlider*>(option);
            bar->maximum > bar->minimum)
            paint.scrollHandle(areaOf(SC_ScrollBarSlider));
        return;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawMenuItem(QStyleOptionMenuItem item, QPainter& painter, const QWidget* menu) const
{
    ControlPainter paint(painter, item);
    if (item.menuItemType == QStyleOptionMenuItem::Separator)
        return paint.rule(item.rect.center().y());
    const bool isChosen = item.state.testFlags(State_Selected | State_Enabled);
    paintRow(painter, item.rect, paint.theme(), isChosen, isChosen);
    // Fusion then sets out the tick, the text and the keys, without a ground of its own.
    item.state &= ~State_Selected;
    QProxyStyle::drawControl(CE_MenuItem, &item, &painter, menu);
}

} // namespace crosshatch::internal
