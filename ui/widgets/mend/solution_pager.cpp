#include "ui/widgets/mend/solution_pager.h"

#include "ui/widgets/common/controls.h"

#include <QHBoxLayout>

namespace crosshatch::internal {

SolutionPager::SolutionPager(Mender& mender, QWidget* parent)
    : QWidget(parent)
    , m_mender(mender)
    , m_previous(createArrow("back", tr("Previous solution"), -1))
    , m_next(createArrow("forward", tr("Next solution"), +1))
{
    m_previous->setObjectName("previousSolution");
    m_next->setObjectName("nextSolution");
    m_page->setObjectName("solutionPage");
    m_page->setAlignment(Qt::AlignCenter);
    m_page->setWordWrap(true);
    setLayoutDirection(Qt::LeftToRight);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_previous);
    layout->addWidget(m_page, 1);
    layout->addWidget(m_next);
    connect(&mender, &Mender::changed, this, &SolutionPager::refresh);
    refresh();
}

QToolButton* SolutionPager::createArrow(const char* icon, const QString& text, int direction)
{
    QToolButton* arrow = iconButton("", icon, text);
    setEmphasis(arrow, Emphasis::Plain);
    arrow->setAutoRepeat(true);
    connect(arrow, &QToolButton::clicked, this,
            [this, direction] { m_mender.turnSolutionPage(direction); });
    return arrow;
}

void SolutionPager::refresh()
{
    const Diagnosis* diagnosis = m_mender.diagnosis();
    const int count = diagnosis != nullptr ? static_cast<int>(diagnosis->solutions.size()) : 0;
    const int page = m_mender.shownSolution().value_or(-1) + 1;
    setVisible(count > 0);
    m_previous->setEnabled(page > 0);
    m_next->setEnabled(page < count);
    m_page->setText(page == 0 ? tr("See the solutions")
                              : tr("Solution %L1 of %L2").arg(page).arg(count));
}

} // namespace crosshatch::internal
