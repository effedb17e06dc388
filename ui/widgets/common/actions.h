#pragma once

#include "core/rating/rating.h"
#include "ui/model/game/game_state.h"

#include <QCoreApplication>
#include <QMenuBar>

#include <array>

namespace crosshatch::internal {

/// Every command of the main window. A row gives the menu, the name that settings and tests know it
/// by, the text and the keys. What a command does, and when it is enabled, is up to the part of the
/// window that it belongs to.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

    /// A submenu whose items come and go. It counts as one command.
    static QMenu* addChangingMenu(QMenu* menu, const QString& title);
    /// Draws a line in `menu` before the row that follows.
    static QMenu* section(QMenu* menu);
    /// A menu that is not in the menu bar. Its keys work throughout the window.
    QMenu* localMenu(const QString& title) const;
    /// Each is named by its level's id and then `suffix`.
    static std::array<QAction*, levelCount> addLevels(QMenu* menu, const char* suffix);
    using ColourActions = std::array<QAction*, allColours.size()>;
    /// On the keys A to D, and named `name` followed by 1 to 4.
    static ColourActions addColours(QMenu* menu, const char* name, Qt::KeyboardModifiers modifiers);
    static std::array<QAction*, Digit::count> addDigitFilters(QMenu* menu);
    /// Each with the minutes that its puzzle is to take.
    using TimedGames = std::vector<std::pair<QAction*, int>>;
    static TimedGames addTimedGames(QMenu* menu);

public:
    struct Command {
        /// With that of its submenu before it, without which it may make no sense.
        QString name;
        QAction* action;
        /// The title of the menu that it is in, or under.
        QString group;
    };

    explicit Actions(QMenuBar& menuBar)
        : bar(menuBar)
    {
    }

    static QAction* add(QMenu* menu, const char* name, const QString& text,
                        const QList<QKeySequence>& keys = {});
    /// In the order of the rows below, and each once.
    std::vector<Command> commands() const;

    QMenuBar& bar;

    // clang-format off
    QMenu* const fileMenu = bar.addMenu(tr("&File"));
    QAction* const addPuzzle = add(fileMenu, "addPuzzle", tr("New Pu&zzle"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    QMenu* const newGameMenu = fileMenu->addMenu(tr("New &Game"));
    QAction* const gentleGame = add(newGameMenu, "gentleGame", tr("Gentle, for beginners"));
    const std::array<QAction*, levelCount> games = addLevels(newGameMenu, "Game");
    const TimedGames timedGames = addTimedGames(section(newGameMenu));
    QMenu* const gamesMenu = addChangingMenu(fileMenu, tr("&Continue a Game"));
    QAction* const newFile = add(section(fileMenu), "new", tr("&New File"), {QKeySequence::New});
    QAction* const open = add(fileMenu, "open", tr("&Open…"), {QKeySequence::Open});
    QMenu* const recentMenu = addChangingMenu(fileMenu, tr("Open &Recent"));
    QAction* const append = add(fileMenu, "append", tr("Appen&d File…"));
    QAction* const save = add(section(fileMenu), "save", tr("&Save"), {QKeySequence::Save});
    QAction* const saveAs = add(fileMenu, "saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    QAction* const exportAny = add(fileMenu, "export", tr("&Export…"), {Qt::CTRL | Qt::Key_E});
    QAction* const print = add(fileMenu, "print", tr("&Print or Save as PDF…"), {QKeySequence::Print});
    QAction* const quit = add(section(fileMenu), "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q});

    QMenu* const editMenu = bar.addMenu(tr("&Edit"));
    QAction* const undo = add(editMenu, "undo", tr("&Undo"), {QKeySequence::Undo});
    QAction* const redo = add(editMenu, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QAction* const copy = add(section(editMenu), "copy", tr("&Copy"), {QKeySequence::Copy});
    QMenu* const copyAsMenu = editMenu->addMenu(tr("Copy &As"));
    QAction* const copyAsSdk = add(copyAsMenu, "copyAsSdk", tr("Nine &Rows (.sdk)"));
    QAction* const copyAsSs = add(copyAsMenu, "copyAsSs", tr("&Simple Sudoku (.ss)"));
    QAction* const copyAsPencilMarks = add(copyAsMenu, "copyAsPencilMarks", tr("&Pencil-Mark Grid"));
    QAction* const copyPosition = add(copyAsMenu, "copyPosition", tr("All &Digits Shown, on One Line"));
    QAction* const copyAsSudokuWiki = add(section(copyAsMenu), "copyAsSudokuWiki", tr("Link to Sudoku&Wiki"));
    QAction* const copyAsSudokuExchange = add(copyAsMenu, "copyAsSudokuExchange", tr("Link to Sudoku &Exchange"));
    QAction* const copyPicture = add(editMenu, "copyPicture", tr("Copy Pic&ture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    QAction* const paste = add(editMenu, "paste", tr("&Paste"), {QKeySequence::Paste});
    QAction* const insertCell = add(section(editMenu), "insertCell", tr("&Insert Cell, Shifting Right"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Right});
    QAction* const deleteCell = add(editMenu, "deleteCell", tr("Delete Cell, Shifting &Left"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Left});

    QMenu* const viewMenu = bar.addMenu(tr("&View"));
    QAction* const showList = add(viewMenu, "showList", tr("&Puzzle List"), {Qt::Key_F9});
    QAction* const showSteps = add(viewMenu, "showSteps", tr("&Step List"));
    QAction* const showCandidates = add(section(viewMenu), "showCandidates", tr("Show &Candidates"), {Qt::CTRL | Qt::Key_K});
    QAction* const reduceMotion = add(viewMenu, "reduceMotion", tr("&Reduce Motion"));
    QAction* const present = add(section(viewMenu), "present", tr("Prese&nt"), {Qt::Key_F11});
    QAction* const largerText = add(viewMenu, "largerText", tr("Lar&ger Text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction* const smallerText = add(viewMenu, "smallerText", tr("S&maller Text"), {Qt::CTRL | Qt::Key_Minus});
    QMenu* const coloursMenu = section(viewMenu)->addMenu(tr("C&olours"));
    QAction* const desktopColours = add(coloursMenu, "desktop", tr("As the De&sktop"));
    QAction* const lightColours = add(coloursMenu, "light", tr("&Light"));
    QAction* const darkColours = add(coloursMenu, "dark", tr("&Dark"));
    QAction* const highContrast = add(coloursMenu, "high-contrast", tr("&High Contrast"));
    QMenu* const languageMenu = viewMenu->addMenu(tr("&Language"));
    QAction* const desktopLanguage = add(languageMenu, "", tr("As the De&sktop"));

    QMenu* const puzzleMenu = bar.addMenu(tr("&Puzzle"));
    QAction* const enterClues = add(puzzleMenu, "enterClues", tr("Enter &Clues"), {Qt::Key_F2});
    QAction* const watchSteps = add(puzzleMenu, "watchSteps", tr("&Watch the Steps"));
    QAction* const solveMyself = add(puzzleMenu, "solveMyself", tr("Solve It &Myself"), {Qt::Key_F3});
    QAction* const checkReading = add(puzzleMenu, "checkReading", tr("Chec&k Against the Picture"));
    QAction* const mend = add(section(puzzleMenu), "mend", tr("Find My T&ypo"), {Qt::Key_F8});
    QAction* const editTitle = add(puzzleMenu, "editTitle", tr("&Title…"), {Qt::CTRL | Qt::Key_T});
    QAction* const describe = add(puzzleMenu, "describe", tr("Detai&ls"), {Qt::CTRL | Qt::Key_I});
    QAction* const nextPuzzle = add(section(puzzleMenu), "nextPuzzle", tr("&Next Puzzle"), {Qt::Key_PageDown});
    QAction* const previousPuzzle = add(puzzleMenu, "previousPuzzle", tr("&Previous Puzzle"), {Qt::Key_PageUp});
    const std::array<QAction*, levelCount> examples = addLevels(section(puzzleMenu)->addMenu(tr("Add an E&xample")), "Example");
    QAction* const generate = add(puzzleMenu, "generate", tr("&Generate Puzzles…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G});

    QMenu* const helpMenu = bar.addMenu(tr("&Help"));
    QAction* const findCommand = add(helpMenu, "findCommand", tr("&Find a Command"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    QAction* const course = add(helpMenu, "course", tr("&Learn to Solve"));
    QAction* const manual = add(helpMenu, "manual", tr("&Manual"), {Qt::Key_F1});
    QAction* const shortcuts = add(helpMenu, "shortcuts", tr("&Keyboard Shortcuts"), {Qt::CTRL | Qt::Key_Question, Qt::SHIFT | Qt::Key_F1});
    QAction* const about = add(section(helpMenu), "about", tr("&About Crosshatch"));

    // These open from the list.
    QMenu* const listMenu = localMenu(tr("Puzzle list"));
    QAction* const goToPuzzle = add(listMenu, "goToPuzzle", tr("&Find or Filter"), {Qt::CTRL | Qt::Key_F, Qt::CTRL | Qt::Key_G});
    QAction* const selectAll = add(listMenu, "selectAll", tr("&Select All Puzzles"), {QKeySequence::SelectAll});
    QAction* const insertPuzzle = add(section(listMenu), "insertPuzzle", tr("&Insert Puzzle Before"));
    QAction* const duplicatePuzzles = add(listMenu, "duplicatePuzzles", tr("&Duplicate"), {Qt::CTRL | Qt::Key_D});
    QAction* const removePuzzles = add(listMenu, "removePuzzles", tr("&Remove"), {Qt::CTRL | Qt::Key_Delete});
    QAction* const moveUp = add(section(listMenu), "moveUp", tr("Move &Up"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up});
    QAction* const moveDown = add(listMenu, "moveDown", tr("Move Do&wn"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down});
    QAction* const moveTo = add(listMenu, "moveTo", tr("&Move to…"));
    QAction* const keepOrder = add(listMenu, "keepOrder", tr("Keep the Sorted &Order"));
    QAction* const removeDuplicates = add(section(listMenu), "removeDuplicates", tr("Remove Dup&licates"));
    QAction* const showSeRatings = add(section(listMenu), "showSeRatings", tr("Show Sudoku E&xplainer Ratings"));

    // These have buttons in Watch. No button opens the menu itself.
    QMenu* const watchMenu = localMenu(tr("Watching"));
    QAction* const play = add(watchMenu, "play", tr("Play"), {Qt::Key_F5, Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    QAction* const stepForward = add(watchMenu, "stepForward", tr("Step Forward"), {Qt::ALT | Qt::Key_Right});
    QAction* const stepBack = add(watchMenu, "stepBack", tr("Step Back"), {Qt::ALT | Qt::Key_Left});
    QAction* const skipForward = add(watchMenu, "skipForward", tr("Next Whole Step"), {Qt::ALT | Qt::Key_Down});
    QAction* const skipBack = add(watchMenu, "skipBack", tr("Previous Whole Step"), {Qt::ALT | Qt::Key_Up});
    QAction* const first = add(watchMenu, "first", tr("Back to the Start"), {Qt::Key_Escape, Qt::ALT | Qt::Key_Home});
    QAction* const last = add(watchMenu, "last", tr("Go to the End"), {Qt::ALT | Qt::Key_End});
    QAction* const keyStep = add(watchMenu, "keyStep", tr("Go to the Key Step"), {Qt::Key_K});
    QAction* const explain = add(watchMenu, "explain", tr("Explain"), {Qt::Key_E});
    QAction* const letMeTry = add(watchMenu, "letMeTry", tr("Let Me Try"), {Qt::Key_M});
    QAction* const showSolution = add(watchMenu, "showSolution", tr("Show Solution"), {Qt::Key_F6});
    QAction* const allStepsHere = add(watchMenu, "allStepsHere", tr("All Steps Here"), {Qt::Key_F7});
    QAction* const takeChoice = add(watchMenu, "takeChoice", tr("Watch On From This Step"));
    QMenu* const choicesMenu = watchMenu->addMenu(tr("All Steps Here"));
    QAction* const rankChoices = add(choicesMenu, "rankChoices", tr("&Sort by What They Lead To"));
    QAction* const basicsFirst = add(choicesMenu, "basicsFirst", tr("Do All the &Basics First"));
    QAction* const everyChoice = add(choicesMenu, "everyChoice", tr("Show &Everything"));
    QAction* const howToGet = add(watchMenu, "howToGet", tr("How Do I Get This Cell?"), {Qt::Key_G});
    QAction* const whyNot = add(watchMenu, "whyNot", tr("Why Not This Digit?"), {Qt::Key_N});
    QAction* const leaveAnswer = add(watchMenu, "leaveAnswer", tr("Back to the Steps"));
    QMenu* const speedMenu = watchMenu->addMenu(tr("Speed"));
    QAction* const faster = add(speedMenu, "faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal});
    QAction* const slower = add(speedMenu, "slower", tr("&Slower"), {Qt::Key_Minus});
    QMenu* const pathMenu = watchMenu->addMenu(tr("Options"));
    QAction* const easiestPath = add(pathMenu, "easiest", tr("Ea&siest steps"));
    QAction* const fewestSteps = add(pathMenu, "fewest", tr("Fe&west steps"));
    QAction* const naturalOrder = add(section(pathMenu), "natural", tr("Natural &order"));
    QAction* const nakedFirst = add(pathMenu, "naked-first", tr("&Naked singles first"));
    QAction* const hiddenFirst = add(pathMenu, "hidden-first", tr("&Hidden singles first"));
    QAction* const allTechniques = add(section(pathMenu), "all-techniques", tr("&All techniques"));
    QAction* const singlesOnly = add(pathMenu, "singles-only", tr("Singles onl&y"));
    QAction* const chosenTechniques = add(pathMenu, "chosen-techniques", tr("&Chosen techniques…"));
    QAction* const explainEveryStep = add(section(pathMenu), "explainEveryStep", tr("E&xplain Every Step"));
    QAction* const useNotation = add(pathMenu, "useNotation", tr("Notat&ion in Place of Sentences"));
    QAction* const skipSingles = add(pathMenu, "skipSingles", tr("S&kip Over Singles"));
    QAction* const holdAtQuestion = add(pathMenu, "holdAtQuestion", tr("Hold Each Step at Its &Question"), {Qt::Key_Q});
    QAction* const playOn = add(pathMenu, "playOn", tr("&Play On Through the Collection"));
    QAction* const forgetChoices = add(section(pathMenu), "forgetChoices", tr("&Forget the Steps That I Chose"));
    QAction* const checkReasoning = add(pathMenu, "checkReasoning", tr("Check My Reasoning…"));
    QMenu* const copyStepsMenu = pathMenu->addMenu(tr("Copy St&eps"));
    QAction* const copyStep = add(copyStepsMenu, "copyStep", tr("Copy &Step"));
    QAction* const copyAllSteps = add(copyStepsMenu, "copyAllSteps", tr("Copy &All Steps"));
    QAction* const copyStepNotation = add(section(copyStepsMenu), "copyStepNotation", tr("Copy Step in &Eureka Notation"));
    QAction* const copyAllStepsNotation = add(copyStepsMenu, "copyAllStepsNotation", tr("Copy All Steps in Eureka &Notation"));

    // These have buttons in Solve, and some are in the board's menu too.
    QMenu* const solveMenu = localMenu(tr("Solving"));
    QAction* const takeOver = add(solveMenu, "takeOver", tr("Take Over From Here"), {Qt::Key_F4});
    QAction* const backToGame = add(solveMenu, "backToGame", tr("Back to My Game"));
    QAction* const hint = add(solveMenu, "hint", tr("&Hint"), {Qt::Key_H});
    QAction* const showWhy = add(solveMenu, "showWhy", tr("Show &Why"), {Qt::Key_W});
    QAction* const removeWrong = add(solveMenu, "removeWrong", tr("&Remove My Wrong Digits"), {Qt::Key_R});
    QAction* const markMistakes = add(solveMenu, "markMistakes", tr("Mark Mistakes"));
    QAction* const pencil = add(solveMenu, "pencil", tr("Pencil"), {Qt::Key_P});
    QAction* const fillNotes = add(solveMenu, "fillNotes", tr("Fill In All Pencil Marks"));
    QAction* const fillLoneMarks = add(solveMenu, "fillLoneMarks", tr("Enter the Lone Mark"), {Qt::Key_L});
    QAction* const typeIn = add(solveMenu, "typeIn", tr("Type In My Digits"), {Qt::Key_T});
    QAction* const showTools = add(solveMenu, "showTools", tr("More Tools"));
    QMenu* const colourCellsMenu = solveMenu->addMenu(tr("&Colour Cells"));
    const ColourActions cellColours = addColours(colourCellsMenu, "cellColour", Qt::NoModifier);
    QMenu* const colourMarksMenu = solveMenu->addMenu(tr("Colour Pencil Mar&ks"));
    const ColourActions brushes = addColours(colourMarksMenu, "brush", Qt::ShiftModifier);
    QAction* const clearColours = add(solveMenu, "clearColours", tr("Clear All Colo&urs"), {Qt::SHIFT | Qt::Key_X});
    QMenu* const filterMenu = solveMenu->addMenu(tr("Filter the &Grid"));
    const std::array<QAction*, Digit::count> digitFilters = addDigitFilters(filterMenu);
    QAction* const pairFilter = add(filterMenu, "pairFilter", tr("Cells With &Two Candidates"), {Qt::ALT | Qt::Key_0});
    QAction* const showTimer = add(solveMenu, "showTimer", tr("Timer"));
    QAction* const restart = add(solveMenu, "restart", tr("Start Again"));
    QAction* const replayGame = add(solveMenu, "replayGame", tr("Replay My Game"));
    QAction* const nextGame = add(solveMenu, "nextGame", tr("Next Game"));
    // clang-format on
};

/// Has `action` call `run` for as long as `context` lives.
template <typename Context, typename Run>
void onTrigger(const QAction* action, const Context* context, Run run)
{
    QObject::connect(action, &QAction::triggered, context, std::move(run));
}

/// A menu's text as plain words. Japanese gives the mnemonic in brackets: "開く(&O)".
QString withoutMnemonic(QString text);
/// "Ctrl+F  ·  Ctrl+G"
QString keysText(const QList<QKeySequence>& keys);
/// Gives the action a tool tip of its name and its first key.
void nameKeyInToolTip(QAction* action);

} // namespace crosshatch::internal
