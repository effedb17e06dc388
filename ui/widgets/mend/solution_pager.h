#pragma once

#include "ui/model/workbench/mender.h"

#include <QLabel>
#include <QToolButton>

namespace crosshatch::internal {

/// Turns through the solutions of a puzzle that has several, and is hidden for any other.
class SolutionPager : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPager(Mender& mender, QWidget* parent = nullptr);

private:
    QToolButton* createArrow(const char* icon, const QString& text, int direction);
    void refresh();

    Mender& m_mender;
    QToolButton* m_previous;
    QLabel* m_page = new QLabel;
    QToolButton* m_next;
};

} // namespace crosshatch::internal
