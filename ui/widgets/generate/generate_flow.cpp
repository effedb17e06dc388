#include "ui/widgets/generate/generate_flow.h"

#include "ui/text/generation_sentences.h"
#include "ui/widgets/generate/generate_dialog.h"

#include <QRandomGenerator>

namespace crosshatch::internal {
namespace {

constexpr const char* generationTopic = "generate";

} // namespace

GenerateFlow::GenerateFlow(QAction* action, Workbench& bench, NoticeBar& notices,
                           Settings& settings)
    : QObject(&notices)
    , m_bench(bench)
    , m_notices(notices)
    , m_settings(settings)
    , m_action(action)
{
    connect(m_action, &QAction::triggered, this, &GenerateFlow::ask);
    connect(&bench.document(), &Document::replaced, this, &GenerateFlow::cancel);
    connect(&bench, &Workbench::changed, this, [this] { m_isUserBusy = true; });
}

void GenerateFlow::start(const GenerationRequest& request)
{
    cancel();
    m_action->setEnabled(false);
    m_isUserBusy = false;
    m_notices.beginProgress(generationTopic,
                            tr("Generating %Ln puzzle(s)…", nullptr, request.count),
                            [this] { cancel(); });
    m_jobs.start([this, request](const Job& job) { generate(request, job); });
}

void GenerateFlow::ask()
{
    auto* dialog = new GenerateDialog(m_settings, m_notices.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        start({dialog->recipe(), dialog->count(), QRandomGenerator::global()->generate64()});
    });
    dialog->open();
}

/// Runs on the job's thread.
void GenerateFlow::generate(const GenerationRequest& request, const Job& job)
{
    std::vector<Position> puzzles;
    int percent = 0;
    const auto collect = [&](const Grid& puzzle) {
        puzzles.push_back({.clues = puzzle});
        const auto reached = static_cast<int>(std::ssize(puzzles) * 100 / request.count);
        if (std::exchange(percent, reached) != reached)
            job.post([this, reached] { m_notices.setProgress(generationTopic, reached); });
    };
    generatePuzzles(request, collect, job.stopToken());
    job.post([this, request, puzzles = std::move(puzzles)] { finish(request, puzzles); });
}

void GenerateFlow::finish(const GenerationRequest& request, const std::vector<Position>& puzzles)
{
    m_action->setEnabled(true);
    m_notices.dismiss(generationTopic);
    const auto found = static_cast<int>(puzzles.size());
    const auto add = [this, puzzles, found] {
        m_bench.document().addPuzzles(puzzles, tr("generate %Ln puzzle(s)", nullptr, found));
    };
    Notice notice{.topic = generationTopic};
    // Adding shows the first new puzzle, which must not happen under someone's hands.
    const bool isPlaying = m_bench.showsGame() && m_bench.puzzleState() == PuzzleState::InPlay;
    if (found > 0 && (m_isUserBusy || isPlaying)) {
        notice.text = tr("%Ln new puzzle(s) to add.", nullptr, found);
        notice.buttons = {{tr("Add"), add}};
    } else if (found > 0) {
        add();
    }
    if (found < request.count) {
        notice.text = GenerationSentences::tooRare(request, found);
        notice.tone = Notice::Tone::Warning;
    }
    if (!notice.text.isEmpty())
        m_notices.post(std::move(notice));
}

void GenerateFlow::cancel()
{
    m_jobs.cancel();
    m_action->setEnabled(true);
    m_notices.dismiss(generationTopic);
}

} // namespace crosshatch::internal
