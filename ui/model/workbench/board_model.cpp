#include "ui/model/workbench/board_model.h"

#include "ui/text/phrases.h"

namespace crosshatch::internal {

BoardModel::BoardModel(Document& document, Attempt& attempt, Playback& playback, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_attempt(attempt)
    , m_playback(playback)
{
    connect(&playback, &Playback::stateChanged, this, &BoardModel::refresh);
    connect(&m_hint, &Hint::changed, this, &BoardModel::refresh);
    // The attempt follows the document, so it tells of every change to either.
    connect(&attempt, &Attempt::changed, this, &BoardModel::reload);
    connect(&attempt, &Attempt::activeChanged, this, &BoardModel::reload);
    const auto tellOf = [this](std::optional<Cell> cell) {
        if (cell)
            emit cellEdited(*cell);
    };
    connect(&attempt, &Attempt::changed, this, tellOf);
    connect(&document, &Document::puzzleEdited, this, tellOf);
    connect(&document, &Document::currentPuzzleChanged, this, &BoardModel::puzzleReplaced);
    reload();
}

void BoardModel::setShowsCandidates(bool shows)
{
    m_showsCandidates = shows;
    refresh();
}

void BoardModel::setMarksMistakes(bool marks)
{
    m_marksMistakes = marks;
    refresh();
}

void BoardModel::toggleNote(Candidate candidate)
{
    m_playback.stop();
    m_attempt.toggleNote(candidate, m_state.notes[candidate.cell]);
}

void BoardModel::setMendMarks(const MendMarks& marks)
{
    if (std::exchange(m_mendMarks, marks) != marks)
        refresh();
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Digit::count;
}

int BoardModel::columnCount(const QModelIndex& parent) const
{
    return rowCount(parent);
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    const bool isLocked = !index.isValid() || (isSolving() && m_position.clues[cellOf(index)]);
    return isLocked ? usual : usual | Qt::ItemIsEditable;
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell cell = cellOf(index);
    const std::optional<Digit> digit = m_state.digits[cell];
    switch (role) {
    case Qt::DisplayRole:
        return digit ? Phrase::digit(*digit).text() : QString();
    case Qt::EditRole:
        return m_state.digits.value(cell);
    case Qt::AccessibleTextRole:
        return describe(cell);
    case Qt::AccessibleDescriptionRole:
        if (cell == m_remark.first && !m_remark.second.isEmpty())
            return m_remark.second;
        if (m_state.mend.suspects.contains(cell))
            return tr("may be mistyped");
        return m_state.mend.undecided.contains(cell) ? tr("differs between solutions") : QString();
    default:
        return {};
    }
}

QVariant BoardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section < 0 || section >= Digit::count)
        return {};
    return Phrase::house(orientation == Qt::Vertical ? House::row(section) : House::column(section))
        .text();
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    bool isNumber = false;
    const int digit = value.toInt(&isNumber);
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole || !isNumber || digit < 0
        || digit > Digit::count)
        return false;
    const Cell cell = cellOf(index);
    m_playback.stop();
    if (isSolving()) {
        editAttempt(cell, digit);
        return true;
    }
    Grid clues = m_position.clues;
    clues.setValue(cell, digit);
    m_document.editClues(clues,
                         digit == 0 ? tr("clear %1").arg(Phrase::cell(cell))
                                    : tr("enter %1 in %2").arg(digit).arg(Phrase::cell(cell)),
                         cell);
    return true;
}

void BoardModel::editAttempt(Cell cell, int value)
{
    if (value == 0)
        m_attempt.clear(cell);
    else if (m_writesNotes)
        toggleNote({cell, Digit::fromValue(value)});
    else
        m_attempt.enter({cell, Digit::fromValue(value)});
}

void BoardModel::reload()
{
    m_position = isSolving() ? m_attempt.position() : Position{m_document.puzzle().clues};
    m_playback.load(Board(m_position));
}

void BoardModel::refresh()
{
    BoardState state = currentState();
    state.mend = m_mendMarks;
    if (!m_mendMarks.changed.empty())
        state.clashes = m_mendMarks.mended.clashes();
    if (std::exchange(m_state, state) != state)
        emit dataChanged(indexOf(CellSet::all().first()), indexOf(CellSet::all().last()));
}

BoardState BoardModel::currentState() const
{
    if (const Scene* scene = m_playback.scene())
        return BoardState::of(m_position, *scene, m_showsCandidates);
    BoardState state = BoardState::of(m_position);
    if (m_playback.stage() == Playback::Stage::Solution) {
        state.fillFrom(m_playback.shownSolution());
        return state;
    }
    if (m_showsCandidates)
        state.showCandidates(m_playback.start());
    if (isSolving() && m_marksMistakes)
        state.mistakes = m_attempt.wrongEntries();
    (m_hint.stage() == Hint::Stage::Mistake ? state.mistakes : state.hinted) |= m_hint.cells();
    state.isFinished = isSolving() && m_attempt.isFinished();
    return state;
}

QString BoardModel::describe(Cell cell) const
{
    QString content = tr("empty");
    if (const std::optional<Digit> digit = m_state.digits[cell]) {
        const std::array patterns{tr("clue %1"), tr("your %1"), tr("solved %1"), tr("assumed %1")};
        content = patterns[static_cast<int>(m_state.authors[cell])].arg(digit->value());
    } else if (!m_state.notes[cell].empty()) {
        content = tr("candidates %1").arg(Phrase::digits(m_state.notes[cell]));
    }
    //: Read aloud: %1 is what the cell holds, %2 its row and column
    QString pattern = m_state.clashes.contains(cell) ? tr("%1, clashing, %2") : tr("%1, %2");
    if (m_state.mistakes.contains(cell))
        pattern = tr("%1, a mistake, %2");
    return pattern.arg(content, Phrase::cellInFull(cell));
}

} // namespace crosshatch::internal
