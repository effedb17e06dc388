#pragma once

#include "ui/widgets/look/look.h"

#include <QVBoxLayout>
#include <QWidget>

#include <functional>

namespace crosshatch::internal {

/// A rounded panel on the window's background. It is shown and hidden with its content.
class Card : public QWidget {
public:
    explicit Card(QWidget* content, QWidget* parent = nullptr);

    /// A card that is not wanted stays hidden, whatever its content does.
    void setWanted(bool isWanted);

protected:
    QWidget* content() const { return m_content; }
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    QWidget* m_content;
    bool m_isWanted = true;
};

/// A card's column of controls, with the usual margins.
QVBoxLayout* columnIn(QWidget* page);

/// Lets `page` scroll where a small window leaves it too little height. It has a layout, whose
/// margins become the card's.
QWidget* scrolling(QWidget* page);
using PageMaker = std::function<QWidget*()>;
/// The same for a page that is made when it is first shown, so that the launch does not wait for
/// it.
QWidget* scrolling(PageMaker makePage);

} // namespace crosshatch::internal
