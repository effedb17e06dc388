// Opens a generated collection in the real window, and measures how it copes.
//
//     QT_QPA_PLATFORM=offscreen scale_bench PUZZLES

#include "tests/support/documents.h"
#include "tests/support/grids.h"
#include "ui/widgets/collection/puzzle_table.h"
#include "ui/widgets/files/file_actions.h"
#include "ui/widgets/window/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace crosshatch::internal {
namespace {

double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double now()
{
    return millisecondsOn(CLOCK_MONOTONIC);
}

/// A figure of /proc/self/status, in bytes.
double memoryFigure(const QByteArray& name)
{
    const QByteArray status = readFile("/proc/self/status");
    return 1024 * std::strtod(status.constData() + status.indexOf(name) + name.size(), nullptr);
}

void writeCollection(const QString& path, int count)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Cannot write %s", qPrintable(path));
    std::mt19937 random(1);
    const std::array seeds{gridOf(sample::easy), gridOf(sample::hard), gridOf(sample::ambiguous),
                           gridOf(sample::unsolvable)};
    for (int index = 0; index < count; ++index)
        file.write((GridPermutation(random)(seeds[index % seeds.size()]).toSdm() + '\n').c_str());
}

/// The baseline: the file's bytes in memory, and a view of each line.
void readAndSplit(const QString& path, int count)
{
    const QByteArray bytes = readFile(path);
    std::vector<std::string_view> lines;
    for (std::string_view rest(bytes.constData(), bytes.size()); !rest.empty();) {
        lines.push_back(rest.substr(0, rest.find('\n')));
        rest.remove_prefix(std::min(lines.back().size() + 1, rest.size()));
    }
    if (std::ssize(lines) != count)
        qFatal("The baseline lost lines");
}

/// Processor time, of all threads.
double bestOfFive(const std::function<void()>& work)
{
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 5; ++round) {
        const double start = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
        work();
        best = std::min(best, millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - start);
    }
    return best;
}

/// Calls `act` from the event loop `times` times, runs on until `isDone`, and prints the longest
/// wait of a timer. The processor's time leaves out what other programs take from it.
void measurePause(
    const char* name, int times, const std::function<void(int)>& act,
    const std::function<bool()>& isDone = [] { return true; })
{
    constexpr double settlingTime = 300;
    double longest = 0;
    double longestOnProcessor = 0;
    double last = now();
    double lastOnProcessor = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    double lastBusy = last;
    int done = 0;
    QEventLoop loop;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const double onProcessor = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        longestOnProcessor = std::max(longestOnProcessor, onProcessor - lastOnProcessor);
        lastOnProcessor = onProcessor;
        longest = std::max(longest, now() - last);
        last = now();
        if (done < times || !isDone())
            lastBusy = last;
        if (done < times)
            act(done++);
        else if (last - lastBusy > settlingTime)
            loop.quit();
    });
    pulse.start(1);
    loop.exec();
    std::printf("  %-28s %6.1f ms %6.1f ms\n", name, longest, longestOnProcessor);
}

void measureOpening(MainWindow& window, const QString& path)
{
    const Document& document = window.document();
    const double start = now();
    double first = 0;
    double whole = 0;
    const auto watch = QObject::connect(&document, &Document::fileChanged, [&] {
        (document.file().wasReadWhole ? whole : first) = now() - start;
    });
    std::puts("Longest pause of the event loop     clock   processor");
    measurePause(
        "opening", 1, [&](int) { window.files().open(path); }, [&] { return whole > 0; });
    QObject::disconnect(watch);
    std::printf("  (first puzzle after %.1f ms, all after %.1f ms)\n", first, whole);
}

void measureUse(MainWindow& window)
{
    Document& document = window.document();
    PuzzleTable& table = *window.findChild<PuzzleTable*>();
    const auto trigger = [&](const char* name) { window.findChild<QAction*>(name)->trigger(); };

    QScrollBar& scroll = *table.verticalScrollBar();
    measurePause("scrolling", 50, [&](int step) { scroll.setValue(scroll.maximum() / 49 * step); });
    measurePause("sorting", 6, [&](int step) {
        table.horizontalHeader()->setSortIndicator(
            2 - step / 2, step % 2 == 0 ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    measurePause("filtering", 4, [&](int step) {
        window.findChild<QComboBox*>("filter")->setCurrentIndex(3 - step);
    });
    measurePause("typing", 9, [&](int step) { setClue(document, 0, step + 1); });
    for (const char* name : {"saving", "saving again"}) {
        document.movePuzzles({document.collection().puzzleCount() - 2}, maxPuzzles);
        measurePause(
            name, 1, [&](int) { trigger("save"); }, [&] { return !document.isModified(); });
    }
    measurePause("inserting at the top", 1, [&](int) { trigger("insertPuzzle"); });
}

void measureRemovingAll(MainWindow& window)
{
    measurePause("selecting all", 1, [&](int) { window.findChild<PuzzleTable*>()->selectAll(); });
    measurePause("removing all", 1,
                 [&](int) { window.findChild<QAction*>("removePuzzles")->trigger(); });
    measurePause("undoing that", 1, [&](int) { window.document().undoStack()->undo(); });
    window.findChild<PuzzleTable*>()->selectAll();
    measurePause("duplicating all", 1,
                 [&](int) { window.findChild<QAction*>("duplicatePuzzles")->trigger(); });
}

/// Stores a game of each of the first puzzles of the file, as years of playing would.
void storeGames(const QString& path)
{
    constexpr int gameCount = 2000;
    ProgressStore store;
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    for (int index = 0; index < gameCount && !file.atEnd(); ++index) {
        const GameState start{{Grid::fromSdm(file.readLine().trimmed().toStdString()).value()}};
        GameState played = start;
        played.position.notes[Board(start.position).openCells().first()] = DigitSet::all();
        store.record({start.position.clues}, {start, played},
                     GameHome{path, index, start.position});
    }
}

void runScaleBench(int count)
{
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    const QString path = folder.filePath("scale.sdm");
    writeCollection(path, count);
    const auto size = static_cast<double>(QFileInfo(path).size());
    std::printf("%d puzzles, %.1f MB\n", count, size / 1e6);

    storeGames(path);
    Settings settings(folder.filePath("settings.ini"));
    ProgressStore progress;
    MainWindow window(settings, progress);
    window.show();
    QCoreApplication::processEvents();
    const double emptyWindow = memoryFigure("VmRSS:");
    measureOpening(window, path);
    measureUse(window);
    const double peak = memoryFigure("VmHWM:");
    measureRemovingAll(window);
    window.document().clear();
    std::printf("Peak memory up to the insertion: %.0f MB, %.2f times the file; beyond the empty "
                "window's, %.2f times\n",
                peak / 1e6, peak / size, (peak - emptyWindow) / size);

    const double baseline = bestOfFive([&] { readAndSplit(path, count); });
    const double loading = bestOfFive([&] {
        Document document;
        openNow(document, path);
    });
    std::printf("Processor time to read and split: %.1f ms; to load: %.1f ms, %.1f times that\n",
                baseline, loading, loading / baseline);
}

} // namespace
} // namespace crosshatch::internal

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const int count = QApplication::arguments().value(1).toInt();
    if (count < 2) {
        std::fputs("Usage: scale_bench PUZZLES\n", stderr);
        return 2;
    }
    crosshatch::internal::runScaleBench(count);
}
