#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/controls.h"

#include <QPointer>

class QVBoxLayout;

namespace crosshatch::internal {

/// What stands beside a finished game: how it went, and the ways back into it.
class RecapPanel : public QWidget {
    Q_OBJECT

public:
    RecapPanel(Workbench& bench, const Actions& actions);

signals:
    void drillAsked(const crosshatch::internal::Lesson& lesson);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void addLines(const Recap& recap);
    /// A row of links, which a screen reader tells apart by what they are `about`.
    void addLinks(const QString& about, const RecapLine* line, const Lesson* lesson);

    Workbench& m_bench;
    /// The one that is shown. The links refer to its lines.
    std::shared_ptr<const Recap> m_recap;
    QLabel* m_title = labelOf(Voice::Title, {}, "recapTitle");
    QLabel* m_summary = labelOf(Voice::Remark, {}, "recapSummary");
    QVBoxLayout* m_column;
    QWidget* m_lines = nullptr;
    /// The link that had the keyboard when it was followed.
    QPointer<QPushButton> m_linkToReturnTo;
    QWidget* m_buttons = new QWidget;
};

} // namespace crosshatch::internal
