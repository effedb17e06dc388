#pragma once

#include "ui/model/playback/step_list_model.h"

#include <QPointer>
#include <QTreeView>

namespace crosshatch::internal {

/// The steps, kept in time with the player. Choosing one shows it.
class StepList : public QTreeView {
    Q_OBJECT

public:
    explicit StepList(Playback& playback, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    /// Among choices, Up and Down should move the selection. On the path they are the board's
    /// again.
    void borrowFocus();
    void returnFocus();
    void followPlayback();

    Playback& m_playback;
    StepListModel m_model;
    QPointer<QWidget> m_focusLender;
    /// Set while the current row moves for some other reason than the user's choice.
    bool m_following = false;
};

} // namespace crosshatch::internal
