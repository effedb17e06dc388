#include "ui/widgets/print/print_dialog.h"

#include "ui/paint/pages/page_output.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>

namespace crosshatch::internal {
namespace {

constexpr int mostPuzzlesPrinted = 10'000;

} // namespace

PrintDialog::PrintDialog(const Document& document, const WalkOptions& walk, QWidget* parent)
    : QDialog(parent)
    , m_collection(document.collection())
    , m_walk(walk)
{
    setWindowTitle(tr("Print"));
    for (QSpinBox* number : {m_first, m_last}) {
        number->setRange(1, m_collection.puzzleCount());
        number->setValue(document.currentIndex() + 1);
        number->setKeyboardTracking(false);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pdf = buttons->addButton(tr("Save as P&DF…"), QDialogButtonBox::ActionRole);
    pdf->setObjectName("savePdf");
    buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(pdf, &QPushButton::clicked, this, [this] { done(ToPdf); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->addLayout(createChoices(), 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resize(QSize(780, 720).boundedTo(screen()->availableSize()));
    refresh();
}

Booklet PrintDialog::booklet() const
{
    std::vector<Grid> puzzles;
    for (int number = m_first->value(); number <= m_last->value(); ++number)
        puzzles.push_back(m_collection.puzzle(number - 1).position().clues);
    return {
        std::move(puzzles),
        m_first->value(),
        {m_perPage->currentData().toInt(), m_solutions->isChecked(), m_steps->isChecked(), m_walk}};
}

QPageLayout PrintDialog::pageLayout() const
{
    QPageLayout layout = defaultPageLayout();
    layout.setPageSize(
        QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt())));
    return layout;
}

QLayout* PrintDialog::createChoices()
{
    for (int count : PrintOptions::perPageChoices)
        m_perPage->addItem(QString::number(count), count);
    for (QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter, QPageSize::A5})
        m_paper->addItem(QPageSize::name(paper), static_cast<int>(paper));
    m_paper->setCurrentIndex(
        m_paper->findData(static_cast<int>(defaultPageLayout().pageSize().id())));
    m_last->setObjectName("lastPuzzle");
    m_perPage->setObjectName("perPage");
    m_solutions->setObjectName("withSolutions");

    for (QSpinBox* number : {m_first, m_last})
        connect(number, &QSpinBox::valueChanged, this, &PrintDialog::refresh);
    for (QComboBox* box : {m_perPage, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    for (QCheckBox* box : {m_solutions, m_steps})
        connect(box, &QCheckBox::toggled, this, &PrintDialog::refresh);

    auto* form = new QFormLayout;
    form->addRow(tr("&From puzzle:"), m_first);
    form->addRow(tr("&To puzzle:"), m_last);
    form->addRow(tr("Puzzles &on a page:"), m_perPage);
    form->addRow(tr("Pap&er:"), m_paper);
    form->addRow(m_solutions);
    form->addRow(m_steps);
    return form;
}

void PrintDialog::refresh()
{
    const QSignalBlocker blocker(m_last);
    m_last->setRange(m_first->value(), std::min(m_collection.puzzleCount(),
                                                m_first->value() + mostPuzzlesPrinted - 1));
    m_preview->preview(booklet(), pageLayout());
}

} // namespace crosshatch::internal
