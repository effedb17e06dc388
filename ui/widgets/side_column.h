#pragma once

#include "ui/model/attempt/attempt.h"
#include "ui/model/playback/playback.h"

#include <QSplitter>
#include <QStackedWidget>

namespace crosshatch::internal {

/// The column beside the board. It shows the page that suits what the user is doing, above the
/// steps, which stay out of sight while the user is solving.
class SideColumn : public QSplitter {
    Q_OBJECT

public:
    struct Pages {
        QWidget* entry;
        QWidget* attempt;
        QWidget* explanation;
    };

    SideColumn(const Pages& pages, QWidget* steps, const Attempt& attempt,
               const Playback& playback);

private:
    void refresh();

    Pages m_pages;
    QWidget* m_steps;
    const Attempt& m_attempt;
    const Playback& m_playback;
    QStackedWidget* m_stack = new QStackedWidget;
};

} // namespace crosshatch::internal
