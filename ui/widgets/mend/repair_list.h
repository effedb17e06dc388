#pragma once

#include "ui/model/workbench/mender.h"

#include <QListWidget>
#include <QPushButton>

namespace crosshatch::internal {

/// The repairs on offer. The selected one is previewed on the board, and Enter applies it. So does
/// the button in its row, which stands in the first row until one is selected.
class RepairList : public QListWidget {
    Q_OBJECT

public:
    explicit RepairList(Mender& mender);

    QSize minimumSizeHint() const override { return {0, 6 * fontMetrics().height()}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fill();
    void placeButton();

    Mender& m_mender;
    QPushButton* m_apply;
};

} // namespace crosshatch::internal
