#include "ui/widgets/look/style.h"

#include "ui/paint/icons.h"
#include "ui/widgets/look/look.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QScrollBar>
#include <QStyleOption>

namespace crosshatch::internal {

Style::Style()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void Style::polish(QPalette& palette)
{
    palette = Theme::of(palette).palette();
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // Tool tips come with a yellow palette of their own.
    if (widget->windowType() == Qt::ToolTip)
        widget->setPalette(QApplication::palette());
    // A scroll bar is only a handle on the ground of what it scrolls.
    if (qobject_cast<QScrollBar*>(widget) != nullptr) {
        widget->setBackgroundRole(QPalette::Base);
        widget->setAutoFillBackground(true);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget != nullptr && widget->isWindow() ? cardPadding + controlGap : cardPadding;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return controlGap;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return textPadding;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:

    case PM_ButtonIconSize:
        return iconSide;
    case PM_ScrollBarExtent:
        return cardPadding;
    case PM_SplitterWidth:
        return cardGap;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_FocusFrameHMargin:
        // A list sets its text in by this. Qt's file dialog has no room to spare.
        return qobject_cast<const QAbstractItemView*>(widget)
                       && !qobject_cast<QFileDialog*>(widget->window())
                   ? textPadding - 1
                   : 2;
    case PM_MenuBarItemSpacing:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    // Otherwise a drop-down list grows as high as the screen.
    case SH_ComboBox_Popup:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (option == nullptr)
        return usual;
    const int control = controlHeight(option->fontMetrics);
    const int row = lineHeight(option->fontMetrics);
    switch (type) {
    case CT_PushButton:
        if (emphasisOf(widget) == Emphasis::Quiet)
            return {contents.width() + 2 * textPadding, row + 2};
        return {std::max(contents.width() + 4 * textPadding, usual.width()), control};
    case CT_ToolButton:
        return {std::max(contents.width() + textPadding, control), control};
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {usual.width() + 2 * textPadding, control};
    case CT_MenuBarItem:
        return {contents.width() + 2 * cardPadding, row};
    case CT_MenuItem:
        if (static_cast<const QStyleOptionMenuItem*>(option)->text.isEmpty())
            return {usual.width(), textPadding + 1};
        [[fallthrough]];
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return usual.expandedTo({0, row});
    case CT_CheckBox:
    case CT_RadioButton:
        return usual.expandedTo({0, row - 2});
    default:
        return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    switch (element) {
    case SE_LineEditContents:
        return usual.adjusted(textPadding / 2, 0, -textPadding / 2, 0);
    case SE_CheckBoxFocusRect:
    case SE_RadioButtonFocusRect:
        return usual.adjusted(-3, -3, 3, 3) & option->rect;
    default:
        return usual;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const
{
    if (control == CC_ScrollBar) {
        // Fusion measures a longer bar, whose two arrow buttons fall outside the real one.
        QStyleOptionSlider longer = *static_cast<const QStyleOptionSlider*>(option);
        const QSize arrow =
            longer.orientation == Qt::Vertical ? QSize(0, cardPadding) : QSize(cardPadding, 0);
        longer.rect.setSize(longer.rect.size() + 2 * arrow);
        return QProxyStyle::subControlRect(control, &longer, part, widget)
            .translated(-arrow.width(), -arrow.height());
    }
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    if (control != CC_ComboBox || part != SC_ComboBoxEditField)
        return usual;
    return usual.adjusted(textPadding / 2, 0, -textPadding / 2, 0);
}

/// Qt's own are PNG files, and to open one it loads every plug-in for images. A menu bar asks for
/// its arrow as soon as it is made, so that would add a tenth to the launch.
QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option,
                          const QWidget* widget) const
{
    switch (icon) {
    case SP_ToolBarHorizontalExtensionButton:
        return symbolIcon("next");
    case SP_LineEditClearButton:
        return symbolIcon("close");
    case SP_MessageBoxInformation:
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical:
    case SP_MessageBoxQuestion:
        return {};
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace crosshatch::internal
