#pragma once

#include "ui/model/settings/settings.h"
#include "ui/widgets/common/card.h"

#include <QAction>
#include <QSplitter>

namespace crosshatch::internal {

/// Sets out the list, the board and the side column to suit the window's shape, and stores the room
/// that the user has given to each.
class Panes : public QSplitter {
    Q_OBJECT

public:
    struct Parts {
        /// It hides itself while there is nothing to list.
        QWidget* list;
        QWidget* board;
        /// They stand above the cards, so that the board never moves for them.
        QWidget* notices;
        QSplitter* cards;
    };

    Panes(const Parts& parts, QAction* showList, Settings& settings);

    /// While presenting, the list is hidden and the board is as large as the height allows.
    void setPresenting(bool presents);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setTall(bool isTall);
    void restoreColumns();
    void showOrHideList();

    Settings& m_settings;
    QAction* m_showList;
    Card* m_list;
    QSplitter* m_cards;
    QSplitter* m_columns = new QSplitter;
    QWidget* m_side = new QWidget;
    bool m_isTall = false;
    bool m_isPresenting = false;
    bool m_isNarrow = false;
    bool m_hasRestored = false;
};

} // namespace crosshatch::internal
