#include "ui/widgets/print/print_dialog.h"

#include "core/path/puzzle_outcome.h"
#include "ui/io/extract/titles.h"
#include "ui/model/collection/item_text.h"
#include "ui/paint/pages/page_output.h"
#include "ui/widgets/common/card.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>

#include <numeric>

namespace crosshatch::internal {
namespace {

constexpr int mostPuzzlesPrinted = 10'000;

} // namespace

PrintDialog::PrintDialog(const Document& document, PuzzleIndices selected, GameSnapshot games,
                         const Playback& playback, QWidget* parent)
    : QDialog(parent)
    , m_collection(document.collection())
    , m_selected(std::move(selected))
    , m_games(std::move(games))
    , m_walk(playback.options())
    , m_paths(playback.chosenPaths())
{
    setWindowTitle(tr("Print"));
    for (QSpinBox* number : {m_first, m_last}) {
        number->setRange(1, m_collection.puzzleCount());
        number->setValue(document.currentIndex() + 1);
        number->setKeyboardTracking(false);
    }

    const bool isCut = m_selected.size() > mostPuzzlesPrinted;
    if (isCut)
        m_selected.resize(mostPuzzlesPrinted);
    const int count = static_cast<int>(m_selected.size());
    m_onlySelected->setText(isCut ? tr("The first %Ln se&lected puzzle(s)", nullptr, count)
                                  : tr("The %Ln se&lected puzzle(s)", nullptr, count));
    m_onlySelected->setChecked(count > 0);
    // Whoever prints the game on the board wants it as it stands. A worksheet is blank.
    const ItemView current = m_collection.puzzle(document.currentIndex());
    m_withGames->setChecked(count == 0 && (m_games.find(current) || current.hasGame()));
    m_folds->setChecked(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pdf = buttons->addButton(tr("Save as P&DF…"), QDialogButtonBox::ActionRole);
    pdf->setObjectName("savePdf");
    QPushButton* print = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    connect(pdf, &QPushButton::clicked, this, [this] { done(ToPdf); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    auto* choices = new QWidget;
    choices->setLayout(createChoices());
    auto* card = new Card(scrolling(choices));
    card->setMinimumWidth(choices->sizeHint().width() + cardPadding);
    layout->addWidget(card, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    // Not before the button is in the dialog, which would not hear of it.
    print->setDefault(true);
    resizeWithinScreen(*this, {780, 720});
    refresh();
}

Booklet PrintDialog::booklet() const
{
    PuzzleIndices indices = m_selected;
    if (!m_onlySelected->isChecked()) {
        indices.resize(m_last->value() - m_first->value() + 1);
        std::iota(indices.begin(), indices.end(), m_first->value() - 1);
    }
    std::vector<NumberedPuzzle> puzzles;
    for (int index : indices) {
        const ItemView puzzle = m_collection.puzzle(index);
        const int number =
            1 + (m_renumbers->isChecked() ? static_cast<int>(puzzles.size()) : index);
        puzzles.push_back({puzzle.position(), number, titleOf(puzzle)});
        if (m_withGames->isChecked())
            puzzles.back().game = m_games.positionOf(puzzle);
        if (m_steps->isChecked())
            puzzles.back().chosenSteps =
                m_paths.stepsFrom(puzzleBoard(puzzle.position()), m_walk.techniques);
    }
    return {std::move(puzzles),
            {.perPage = m_perPage->currentData().toInt(),
             .solutions = m_solutions->isChecked(),
             .steps = m_steps->isChecked(),
             .walk = m_walk,
             .foldsSingles = m_folds->isChecked(),
             .heading = m_heading->text().trimmed(),
             .hasNameLine = m_nameLine->isChecked(),
             .showsLevels = m_levels->isChecked()}};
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
    m_renumbers->setObjectName("renumber");
    m_heading->setObjectName("heading");
    m_heading->setMaxLength(longestTitle);
    connect(m_heading, &QLineEdit::textChanged, this, &PrintDialog::refresh);

    for (QSpinBox* number : {m_first, m_last})
        connect(number, &QSpinBox::valueChanged, this, &PrintDialog::refresh);
    for (QComboBox* box : {m_perPage, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    for (QCheckBox* box : {m_onlySelected, m_renumbers, m_nameLine, m_levels, m_withGames,
                           m_solutions, m_steps, m_folds})
        connect(box, &QCheckBox::toggled, this, &PrintDialog::refresh);

    auto* form = new QFormLayout;
    form->addRow(m_onlySelected);
    if (m_selected.empty())
        m_onlySelected->hide();
    form->addRow(tr("&From puzzle:"), m_first);
    form->addRow(tr("&To puzzle:"), m_last);
    form->addRow(tr("Puzzles &on a page:"), m_perPage);
    form->addRow(tr("Pap&er:"), m_paper);
    form->addRow(tr("&Heading:"), m_heading);
    for (QCheckBox* box : {m_renumbers, m_nameLine, m_levels, m_withGames, m_solutions, m_steps})
        form->addRow(box);
    auto* indented = new QHBoxLayout;
    indented->addSpacing(fontMetrics().height());
    indented->addWidget(m_folds);
    form->addRow(indented);
    return form;
}

void PrintDialog::refresh()
{
    const QSignalBlocker blocker(m_last);
    m_last->setRange(m_first->value(), std::min(m_collection.puzzleCount(),
                                                m_first->value() + mostPuzzlesPrinted - 1));
    for (QSpinBox* number : {m_first, m_last})
        number->setEnabled(!m_onlySelected->isChecked());
    m_folds->setEnabled(m_steps->isChecked());
    m_preview->preview(booklet(), pageLayout());
}

} // namespace crosshatch::internal
