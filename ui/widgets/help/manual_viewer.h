#pragma once

#include <QDialog>

namespace crosshatch::internal {

/// The pages of docs/, which are built into the program.
class ManualViewer : public QDialog {
    Q_OBJECT

public:
    explicit ManualViewer(QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
