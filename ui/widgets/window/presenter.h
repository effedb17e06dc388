#pragma once

#include "ui/widgets/watch/explanation_panel.h"
#include "ui/widgets/window/panes.h"
#include "ui/widgets/window/side_column.h"

#include <QMainWindow>

#include <memory>

namespace crosshatch::internal {

/// The projector view, in which the board and the explanation fill the screen, and the size of the
/// explanation's text in and out of it.
class Presenter : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QMainWindow& window;
        Panes& panes;
        SideColumn& side;
        ExplanationPanel& explanation;
        /// They are hidden meanwhile.
        QList<QWidget*> trimmings;
    };

    Presenter(Parts parts, Workbench& bench, const Actions& actions, Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool presents);
    /// A presenter's remote sends Page Down, Page Up and Escape, which otherwise have other uses.
    void lendKeys(bool lends);
    void stepForward();
    void stepBack();
    void changeTextSize(int notches);
    void applyTextSize();
    void nameThePuzzle();
    const Setting<int>& textSizeSetting() const;

    Parts m_parts;
    Workbench& m_bench;
    const Actions& m_actions;
    Settings& m_settings;
    Qt::WindowStates m_stateBefore;
    /// Null unless presenting.
    std::unique_ptr<QWidget> m_controls;
    /// The actions that exist only while presenting.
    QList<QAction*> m_remote;
    QHash<QAction*, QList<QKeySequence>> m_lentKeys;
};

} // namespace crosshatch::internal
