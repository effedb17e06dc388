#include "ui/widgets/export/export_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QStyle>

#include <numeric>

namespace crosshatch::internal {

ExportDialog::ExportDialog(Puzzles puzzles, QWidget* parent)
    : QDialog(parent)
    , m_puzzles(std::move(puzzles))
{
    setWindowTitle(tr("Export"));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    addKind(Kind::Puzzles, "puzzles", tr("&Puzzles"),
            tr("A file for Sudoku programs, such as .sdm or .sdk"));
    addKind(Kind::Solutions, "solutions", tr("&Solutions"),
            tr("One line of 81 digits for each puzzle"));
    addKind(Kind::Listing, "listing", tr("The &list"),
            tr("Titles, levels and times, as CSV for a spreadsheet"));
    addKind(Kind::Page, "webPage", tr("A &web page"),
            tr("Plays the steps in any browser, without Crosshatch"));
    addKind(Kind::Picture, "picture", tr("A pi&cture"),
            tr("The board as it is shown now, as PNG or SVG"));
    addKind(Kind::Paper, "paper", tr("PDF o&r paper"),
            tr("Worksheets, solutions and worked solutions"));
    m_kinds.buttons().constFirst()->setChecked(true);
    addScopes();

    auto* form = new QFormLayout;
    form->setContentsMargins(0, 4, 0, 14);
    form->setHorizontalSpacing(8);
    form->addRow(tr("O&f:"), m_scope);
    layout->addLayout(form);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    layout->addWidget(buttons);
    accept->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_kinds, &QButtonGroup::idToggled, this, &ExportDialog::followKind);
    connect(m_scope, &QComboBox::activated, this, [this] { m_hasChosenScope = true; });
    followKind();
}

PuzzleIndices ExportDialog::chosen() const
{
    const int scope = m_scope->currentData().toInt();
    if (scope == Selected || scope == Shown)
        return scope == Selected ? m_puzzles.selected : m_puzzles.shown;
    PuzzleIndices indices(scope == All ? m_puzzles.count : 1);
    std::iota(indices.begin(), indices.end(), scope == All ? 0 : m_puzzles.current);
    return indices;
}

void ExportDialog::addKind(Kind kind, const char* name, const QString& text, const QString& detail)
{
    auto* button = new QRadioButton(text);
    button->setObjectName(name);
    button->setAccessibleDescription(detail);
    m_kinds.addButton(button, static_cast<int>(kind));
    auto* label = new QLabel(detail);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth)
                                  + style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing),
                              0, 0, 10);
    layout()->addWidget(button);
    layout()->addWidget(label);
}

/// The likeliest comes first.
void ExportDialog::addScopes()
{
    const auto countOf = [](const PuzzleIndices& indices) {
        return static_cast<int>(indices.size());
    };
    m_scope->setObjectName("scope");
    if (!m_puzzles.selected.empty())
        m_scope->addItem(tr("The %Ln selected puzzle(s)", nullptr, countOf(m_puzzles.selected)),
                         Selected);
    if (!m_puzzles.shown.empty()
        && (countOf(m_puzzles.shown) < m_puzzles.count || !std::ranges::is_sorted(m_puzzles.shown)))
        m_scope->addItem(
            tr("The %Ln puzzle(s) listed, in that order", nullptr, countOf(m_puzzles.shown)),
            Shown);
    if (m_puzzles.count > 1)
        m_scope->addItem(tr("All %Ln puzzle(s)", nullptr, m_puzzles.count), All);
    m_scope->addItem(tr("The puzzle on the board"), Current);
}

void ExportDialog::followKind()
{
    // The print dialog asks for its own puzzles.
    m_scope->setEnabled(kind() != Kind::Picture && kind() != Kind::Paper);
    const bool isOfOne =
        kind() == Kind::Picture || (kind() == Kind::Page && m_puzzles.selected.empty());
    if (kind() == Kind::Paper)
        m_scope->setCurrentIndex(-1);
    else if (!m_hasChosenScope || m_scope->currentIndex() < 0)
        m_scope->setCurrentIndex(isOfOne ? m_scope->findData(Current) : 0);
}

} // namespace crosshatch::internal
