#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

#include <functional>

namespace crosshatch::internal {

/// Between cards, and around them.
inline constexpr int cardGap = 10;

/// A rounded panel on the window's background. It is shown and hidden with its content.
class Card : public QWidget {
public:
    explicit Card(QWidget* content, QWidget* parent = nullptr);

    /// A card that is not wanted stays hidden, whatever its content does.
    void setWanted(bool isWanted);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    QWidget* m_content;
    bool m_isWanted = true;
};

void paintCardFrame(QWidget& widget);

/// A button for `action`. Clicking it leaves the keyboard where it is.
QToolButton* buttonOf(QAction* action, QToolButton* button = new QToolButton);

/// A check box for a checkable `action`, in words of its own.
QCheckBox* checkBoxOf(QAction* action, const QString& text);

/// A button as wide as its card that triggers `action`, in words of its own.
QPushButton* wideButton(const char* name, const QString& text, QAction* action);

/// Lets `page` scroll where a small window leaves it too little height.
QWidget* scrolling(QWidget* page);
using PageMaker = std::function<QWidget*()>;
/// The same for a page that is made when it is first shown, so that the launch does not wait for
/// it.
QWidget* scrolling(PageMaker makePage);

/// Makes a widget's text bold and `scale` times its usual size.
void makeHeading(QWidget* widget, double scale);

} // namespace crosshatch::internal
