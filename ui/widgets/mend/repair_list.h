#pragma once

#include "ui/model/workbench/mender.h"

#include <QListWidget>

namespace crosshatch::internal {

/// The repairs on offer. The selected one is previewed on the board, and Enter applies it.
class RepairList : public QListWidget {
    Q_OBJECT

public:
    explicit RepairList(Mender& mender, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    Mender& m_mender;
};

} // namespace crosshatch::internal
