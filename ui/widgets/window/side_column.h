#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

#include <QSplitter>

namespace crosshatch::internal {

class BoardView;
class MendPanel;

/// The two cards beside the board. It shows the pages that belong to the mode.
class SideColumn : public QSplitter {
    Q_OBJECT

public:
    struct Pages {
        /// These share the upper card. Those that can be taller than it come in `scrolling`.
        QWidget* entry;
        QWidget* ready;
        QWidget* explanation;
        QWidget* game;
        QWidget* recap;
        QWidget* check;
        /// It shares the lower card with the mend panel.
        QWidget* steps;
    };

    SideColumn(const Pages& pages, Workbench& bench, BoardView& board, const Actions& actions,
               Settings& settings);

    /// While presenting, Watch has the explanation alone.
    void setPresenting(bool presents);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    QWidget* pageOfMode() const;
    /// With no `page`, the card is hidden.
    void turnTo(QWidget* card, QWidget* page);

    Pages m_pages;
    Workbench& m_bench;
    BoardView& m_board;
    const Actions& m_actions;
    Settings& m_settings;
    /// It is made when its page is first shown.
    MendPanel* m_mendPanel = nullptr;
    QWidget* m_mendPage;
    QWidget* m_upper;
    QWidget* m_lower;
    bool m_mendPanelAwaitsFocus = false;
    bool m_isShort = false;
    bool m_isPresenting = false;
};

} // namespace crosshatch::internal
