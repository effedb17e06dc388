#pragma once

#include "core/step/technique.h"

#include <QDialog>
#include <QListWidget>

namespace crosshatch::internal {

/// Asks which techniques may be used. The singles always may.
class TechniqueChooser : public QDialog {
    Q_OBJECT

public:
    explicit TechniqueChooser(const TechniqueSet& allowed, QWidget* parent = nullptr);

    TechniqueSet chosen() const;

private:
    void tick(const TechniqueSet& allowed);

    QListWidget* m_list = new QListWidget;
};

} // namespace crosshatch::internal
