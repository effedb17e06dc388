#include "core/board/board.h"
#include "core/format/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"
#include "ui/io/puzzle_reader.h"

namespace crosshatch::internal {
namespace {

using PositionMaker = Position (*)(std::mt19937&);

/// Any digits at all, from an empty grid to a full one.
Position anyClues(std::mt19937& random)
{
    Position position;
    const auto density = random() % 11;
    for (Cell cell : CellSet::all())
        if (random() % 10 < density)
            position.clues.setValue(cell, static_cast<int>(1 + random() % 9));
    return position;
}

DigitSet anyDigits(std::mt19937& random)
{
    return DigitSet::fromBits(static_cast<DigitSet::Bits>(random())) & DigitSet::all();
}

Position anyPosition(std::mt19937& random)
{
    Position position = anyClues(random);
    const bool hasEntries = random() % 2 == 0;
    const bool hasNotes = random() % 2 == 0;
    for (Cell cell : CellSet::all() - position.clues.filledCells()) {
        position.entries.setValue(cell, hasEntries ? static_cast<int>(random() % 10) : 0);
        position.notes[cell] = hasNotes ? anyDigits(random) : DigitSet();
    }
    return position;
}

/// As .ss has it: every open cell notes its true candidates, less some that were ruled out.
Position gameWithEliminations(std::mt19937& random)
{
    Position position{.clues = randomGrid(random, 20)};
    position.entries.setValue(Board(position).openCells().first(), 5);
    const Board board(position);
    for (Cell cell : board.openCells())
        if (const DigitSet candidates = board.candidates(cell); !candidates.empty())
            position.notes[cell] = (candidates - anyDigits(random)) | candidates.first();
    return position;
}

/// As a pencil-mark grid has it: no entries, and several candidates in every open cell.
Position fullyMarked(std::mt19937& random)
{
    Position position = anyClues(random);
    for (Cell cell : CellSet::all() - position.clues.filledCells())
        while (!position.notes[cell].hasSeveral())
            position.notes[cell] = anyDigits(random);
    return position;
}

void checkRoundTrips(Format format, PositionMaker make)
{
    std::mt19937 random(2);
    for (int file = 0; file < 60; ++file) {
        PuzzleWriter writer(format);
        std::vector<Position> written(1 + random() % 5);
        std::string text;
        for (Position& position : written)
            text += writer.next(position = make(random));
        const TextStyle style{.lineEnd = static_cast<LineEnd>(random() % 3)};
        std::vector<Position> read;
        for (const Record& record : readRecords(encode(text, style))) {
            QVERIFY2(record.position(), text.c_str());
            read.push_back(*record.position());
        }
        QVERIFY2(read == written, text.c_str());
    }
}

} // namespace

class WriterTest : public QObject {
    Q_OBJECT

private slots:
    void sdmReadsBack() { checkRoundTrips(Format::Sdm, anyClues); }
    void sdkReadsBack() { checkRoundTrips(Format::Sdk, anyPosition); }
    void ssReadsBack() { checkRoundTrips(Format::Ss, anyClues); }
    void ssGamesReadBack() { checkRoundTrips(Format::Ss, gameWithEliminations); }
    void pencilMarksReadBack() { checkRoundTrips(Format::PencilMarks, fullyMarked); }

    void writesWhatOtherProgramsWrite()
    {
        const auto rewritten = [](const std::string& bytes, Format format) {
            return encode(PuzzleWriter(format).next(*readRecords(bytes).front().position()),
                          {.lineEnd = LineEnd::CrLf});
        };
        const std::string ss = readFile(dataPath("formats/ss_bars.ss")).toStdString();
        QCOMPARE(rewritten(ss, Format::Ss), ss);
        const std::string sdk = readFile(dataPath("formats/sdk_sadman_sections.sdk")).toStdString();
        const std::size_t start = sdk.find("[Puzzle]");
        QCOMPARE(rewritten(sdk, Format::Sdk), sdk.substr(start, sdk.find("[Colours]") - start));
    }

    void pencilMarksLineUpAndShowTrueCandidates()
    {
        const std::string text = PuzzleWriter(Format::PencilMarks).next({gridOf(sample::easy)});
        const QStringList lines = QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 13);
        QVERIFY(lines[1].simplified().startsWith("| 23 138 4 |"));
        for (const QString& line : lines)
            QCOMPARE(line.size(), lines.front().size());
    }
};

CROSSHATCH_TEST_SUITE(WriterTest)

} // namespace crosshatch::internal

#include "writer_test.moc"
