#include "ui/model/workbench/board_model.h"

#include "core/repair/slips.h"
#include "ui/model/game/pencil_marks.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

BoardModel::BoardModel(Workbench& bench, QObject* parent)
    : QAbstractTableModel(parent)
    , m_bench(bench)
{
    connect(&bench, &Workbench::changed, this, &BoardModel::refresh);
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

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell cell = cellOf(index);
    const std::optional<Digit> digit = m_state.digits[cell];
    switch (role) {
    case Qt::DisplayRole:
        return digit ? Phrase::digit(*digit).text() : QString();
    case Qt::AccessibleTextRole:
        return describe(cell);
    case Qt::AccessibleDescriptionRole:
        if (cell == m_remark.first && !m_remark.second.isEmpty())
            return m_remark.second;
        if (m_state.check.all().contains(cell))
            return m_state.check.doubtful.contains(cell) ? tr("may be misread")
                                                         : tr("corrected by the rules");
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

void BoardModel::refresh()
{
    BoardState state = currentState();
    state.mend = m_bench.mender().marks();
    if (m_bench.mode() == Mode::Check)
        state.check = m_bench.checkTool().marks();
    if (!state.mend.changed.empty())
        state.clashes = state.mend.mended.clashes();
    if (std::exchange(m_state, state) != state)
        emit dataChanged(indexOf(CellSet::all().first()), indexOf(CellSet::all().last()));
}

BoardState BoardModel::currentState() const
{
    const Playback& playback = m_bench.playback();
    const Aids& aids = m_bench.aids();
    if (const Question* question = playback.storyboard()->question())
        return stateOfAnswer(*question);
    if (const Scene* scene = playback.scene(); scene != nullptr && scene->replayed != nullptr)
        return stateOfReplay(*scene->replayed);
    if (const Scene* scene = playback.scene())
        return BoardState::of(playback.storyboard()->isProof() ? m_bench.game().rightDigits()
                                                               : m_bench.position(),
                              *scene, aids.showsCandidates);
    BoardState state = BoardState::of(m_bench.position());
    if (playback.stage() == Playback::Stage::Solution) {
        state.fillFrom(playback.shownSolution());
        return state;
    }
    if (aids.showsCandidates)
        state.showCandidates(Board(m_bench.position()));
    if (m_bench.mode() != Mode::Solve)
        return state;
    const Game& game = m_bench.game();
    state.mistakes = aids.marksMistakes ? game.wrongEntries() : m_bench.hint().mistakes();
    state.hinted = m_bench.hint().cells();
    state.isFinished = game.progress() == Progress::Finished;
    if (const auto& recap = m_bench.recapper().recap()) {
        state.paused = recap->cells(RecapLine::Kind::Pause);
        state.slipped = recap->cells(RecapLine::Kind::Slip);
    }
    if (state.isFinished)
        return state;
    state.colours = game.state().colours;
    // A hint tints cells too, and must not be hidden.
    if (state.hinted.empty()) {
        state.filter = game.state().filter;
        state.filtered = game.filteredCells();
    }
    return state;
}

BoardState BoardModel::stateOfAnswer(const Question& question) const
{
    const Playback& playback = m_bench.playback();
    const Board& start = playback.storyboard()->scene(0).board;
    const Scene& scene = playback.storyboard()->scene(std::max(0, playback.sceneIndex()));
    // The answer leaves out the user's digit in the cell, and their wrong ones.
    Position own = m_bench.askedFrom();
    own.entries = own.entries.only(start.grid().filledCells());
    const bool hadCandidates = m_bench.aids().showsCandidates
                               || (playback.sceneLeft() >= 0
                                   && playback.path().scene(playback.sceneLeft()).needsCandidates);
    BoardState state = BoardState::of(own, scene, hadCandidates);
    if (!hadCandidates && !scene.needsCandidates)
        for (Cell cell : scene.board.openCells())
            state.notes[cell] =
                own.notes[cell] - (start.candidates(cell) - scene.board.candidates(cell));
    state.asked = question;
    // The ending names the digit that stands in the way, if there is one.
    const CellSet witnesses =
        question.digit ? scene.board.cellsHolding(*question.digit) & peersOf(question.cell)
                       : CellSet();
    if (playback.stage() == Playback::Stage::End && !witnesses.empty()
        && !state.digits[question.cell])
        state.hinted = {witnesses.first()};
    return state;
}

BoardState BoardModel::stateOfReplay(const ReplayedMove& move) const
{
    BoardState state = BoardState::of(move.position);
    state.mistakes = wrongEntriesOf(move.position, m_bench.outcome().solution);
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
    content = (QStringList(content) + describeTools(cell)).join(", ");
    //: Read aloud: %1 is what the cell holds, %2 its row and column
    QString pattern = m_state.clashes.contains(cell) ? tr("%1, clashing, %2") : tr("%1, %2");
    if (m_state.mistakes.contains(cell))
        pattern = tr("%1, a mistake, %2");
    return pattern.arg(content, Phrase::cellInFull(cell));
}

QStringList BoardModel::describeTools(Cell cell) const
{
    QStringList parts;
    for (Digit digit : m_state.notes[cell])
        if (const Colour colour = m_state.colours.marks[cell][digit]; colour != Colour::None)
            parts << Phrase::digit(digit).text() + u' ' + ColourNames::of(colour);
    if (const Colour colour = m_state.colours.cells[cell]; colour != Colour::None)
        parts << ColourNames::of(colour);
    if (m_state.asked && m_state.asked->cell == cell)
        parts << tr("asked about");
    if (m_state.filtered.contains(cell))
        parts << tr("passes the filter");
    if (m_state.paused.contains(cell))
        parts << tr("after a pause");
    if (m_state.slipped.contains(cell))
        parts << tr("after a slip");
    return parts;
}

} // namespace crosshatch::internal
