<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BlockReader</name>
    <message numerus="yes">
        <source>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</source>
        <translation>
            <numerusform>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</numerusform>
            <numerusform>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterText</name>
    <message numerus="yes">
        <source>then %n single(s)</source>
        <translation>
            <numerusform>then %n single</numerusform>
            <numerusform>then %n singles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[placed:Singles were enough] for the %n open cell(s).</source>
        <translation>
            <numerusform>[placed:A single was enough] for the %n open cell.</numerusform>
            <numerusform>[placed:Singles were enough] for the %n open cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:%n candidate(s)].</source>
        <translation>
            <numerusform>The key was [extra:step {number}, {technique}], which ruled out [removed:%n candidate].</numerusform>
            <numerusform>The key was [extra:step {number}, {technique}], which ruled out [removed:%n candidates].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a digit had just one place in a row, column or box.</source>
        <translation>
            <numerusform>In %n step a digit had just one place in a row, column or box.</numerusform>
            <numerusform>In %n steps a digit had just one place in a row, column or box.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a cell had just one digit left.</source>
        <translation>
            <numerusform>In %n step a cell had just one digit left.</numerusform>
            <numerusform>In %n steps a cell had just one digit left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s).</source>
        <extracomment>{techniques} is a list of names</extracomment>
        <translation>
            <numerusform>A single placed %n digit at the start.</numerusform>
            <numerusform>Singles placed the first %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s), and then the way was cleared by {techniques}.</source>
        <translation>
            <numerusform>A single placed %n digit at the start, and then the way was cleared by {techniques}.</numerusform>
            <numerusform>Singles placed the first %n digits, and then the way was cleared by {techniques}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then [placed:%n single(s) filled the grid], beginning with {first}.</source>
        <extracomment>{first} is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>
            <numerusform>Then [placed:%n single filled the grid]: {first}.</numerusform>
            <numerusform>Then [placed:%n singles filled the grid], beginning with {first}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rest took singles and [placed:%n other step(s)], of which the hardest was {technique}.</source>
        <translation>
            <numerusform>The rest took singles and [placed:%n other step], {technique}.</numerusform>
            <numerusform>The rest took singles and [placed:%n other steps], of which the hardest was {technique}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%n digit(s)</source>
        <translation>
            <numerusform>+%n digit</numerusform>
            <numerusform>+%n digits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) done</source>
        <translation>
            <numerusform>%Ln puzzle done</numerusform>
            <numerusform>%Ln puzzles done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) done (%1%)</source>
        <translation>
            <numerusform>%Ln puzzle done (%1%)</numerusform>
            <numerusform>%Ln puzzles done (%1%)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileContext</name>
    <message numerus="yes">
        <source>Replacing it would delete %Ln puzzle(s).</source>
        <translation>
            <numerusform>Replacing it would delete %Ln puzzle.</numerusform>
            <numerusform>Replacing it would delete %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %Ln puzzle(s).</source>
        <translation>
            <numerusform>%1 now has %Ln puzzle.</numerusform>
            <numerusform>%1 now has %Ln puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileSentences</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), but needs 81.</source>
        <translation>
            <numerusform>The puzzle has %n cell, but needs 81.</numerusform>
            <numerusform>The puzzle has %n cells, but needs 81.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but needs 9.</source>
        <translation>
            <numerusform>The row has %n cell, but needs 9.</numerusform>
            <numerusform>The row has %n cells, but needs 9.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but needs 9.</source>
        <translation>
            <numerusform>The grid has %n row, but needs 9.</numerusform>
            <numerusform>The grid has %n rows, but needs 9.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NetSentences</name>
    <message numerus="yes">
        <source>That forces %n single(s), one after another.</source>
        <translation>
            <numerusform>That forces %n single, one after another.</numerusform>
            <numerusform>That forces %n singles, one after another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That forces %n step(s), one after another.</source>
        <translation>
            <numerusform>That forces %n step, one after another.</numerusform>
            <numerusform>That forces %n steps, one after another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them, %n further assumption(s) must be tried and refuted.</source>
        <translation>
            <numerusform>Among them, %n further assumption must be tried and refuted.</numerusform>
            <numerusform>Among them, %n further assumptions must be tried and refuted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutcomeSentences</name>
    <message numerus="yes">
        <source>%n clue(s) · one solution</source>
        <translation>
            <numerusform>%n clue · one solution</numerusform>
            <numerusform>%n clues · one solution</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · more than one solution</source>
        <translation>
            <numerusform>%n clue · more than one solution</numerusform>
            <numerusform>%n clues · more than one solution</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is sound: it has exactly one solution, but harder techniques are needed for the %n open cell(s).</source>
        <translation>
            <numerusform>The puzzle is sound: it has exactly one solution, but harder techniques are needed for the %n open cell.</numerusform>
            <numerusform>The puzzle is sound: it has exactly one solution, but harder techniques are needed for the %n open cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingNames</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecapText</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n slip</numerusform>
            <numerusform>%n slips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) were filled in for you.</source>
        <translation>
            <numerusform>%n digit was filled in for you.</numerusform>
            <numerusform>%n digits were filled in for you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s) to go</source>
        <translation>
            <numerusform>With %n cell to go</numerusform>
            <numerusform>With %n cells to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stood for %n move(s).</source>
        <translation>
            <numerusform>It stood for %n move.</numerusform>
            <numerusform>It stood for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This review and its counts cover only the last %n cell(s).</source>
        <translation>
            <numerusform>This review and its counts cover only the last %n cell.</numerusform>
            <numerusform>This review and its counts cover only the last %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepairSentences</name>
    <message numerus="yes">
        <source>Over %Ln solution(s)</source>
        <translation>
            <numerusform>Over %Ln solution</numerusform>
            <numerusform>Over %Ln solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A proper puzzle has only one. These differ in [extra:%n cell(s)].</source>
        <translation>
            <numerusform>A proper puzzle has only one. These differ in [extra:%n cell].</numerusform>
            <numerusform>A proper puzzle has only one. These differ in [extra:%n cells].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[removed:%n clue(s)] clash.</source>
        <translation>
            <numerusform>[removed:%n clue] clashes.</numerusform>
            <numerusform>[removed:%n clues] clash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle needs at least %n clue(s).</source>
        <translation>
            <numerusform>A puzzle needs at least %n clue.</numerusform>
            <numerusform>A puzzle needs at least %n clues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message numerus="yes">
        <source>Its row, column and box already hold [witness:{digits}].</source>
        <translation>
            <numerusform>Its row, column and box already hold [witness:{digits}].</numerusform>
            <numerusform>Its row, column and box already hold [witness:{digits}].</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TraitSentences</name>
    <message numerus="yes">
        <source>The pattern of the %n clue(s) has no symmetry.</source>
        <translation>
            <numerusform>The pattern of the %n clue has no symmetry.</numerusform>
            <numerusform>The pattern of the %n clues has no symmetry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Symmetry of the %n clue(s): %1.</source>
        <extracomment>%1 is a list such as &quot;half turn and left-right mirror&quot;.</extracomment>
        <translation>
            <numerusform>Symmetry of the %n clue: %1.</numerusform>
            <numerusform>Symmetry of the %n clues: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) are redundant, and any one of them could go: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>%n clue is redundant, and could go: %1.</numerusform>
            <numerusform>%n clues are redundant, and any one of them could go: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message numerus="yes">
        <source>%n single(s)</source>
        <translation>
            <numerusform>%n single</numerusform>
            <numerusform>%n singles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CheckPanel</name>
    <message numerus="yes">
        <source>%n cell(s) with “?” could not be read for sure.</source>
        <translation>
            <numerusform>%n cell with “?” could not be read for sure.</numerusform>
            <numerusform>%n cells with “?” could not be read for sure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules of Sudoku corrected %n cell(s) with “!”.</source>
        <translation>
            <numerusform>The rules of Sudoku corrected %n cell with “!”.</numerusform>
            <numerusform>The rules of Sudoku corrected %n cells with “!”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln Grid(s) Without Doubts</source>
        <translation>
            <numerusform>Accept %Ln Grid Without Doubts</numerusform>
            <numerusform>Accept %Ln Grids Without Doubts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) copied.</source>
        <translation>
            <numerusform>%Ln puzzle copied.</numerusform>
            <numerusform>%Ln puzzles copied.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionActions</name>
    <message numerus="yes">
        <source>%Ln duplicate(s) removed.</source>
        <translation>
            <numerusform>%Ln duplicate removed.</numerusform>
            <numerusform>%Ln duplicates removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) removed.</source>
        <translation>
            <numerusform>%Ln puzzle removed.</numerusform>
            <numerusform>%Ln puzzles removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them had been relabelled or rearranged.</source>
        <translation>
            <numerusform>%Ln of them had been relabelled or rearranged.</numerusform>
            <numerusform>%Ln of them had been relabelled or rearranged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With them went %Ln title(s) or comment(s).</source>
        <translation>
            <numerusform>With them went %Ln title or comment.</numerusform>
            <numerusform>With them went %Ln titles or comments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved puzzle(s) that had been typed over came back.</source>
        <translation>
            <numerusform>%Ln saved puzzle that had been typed over came back.</numerusform>
            <numerusform>%Ln saved puzzles that had been typed over came back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CorrectionDialog</name>
    <message numerus="yes">
        <source>This now reads as %n puzzle(s).</source>
        <translation>
            <numerusform>This now reads as %n puzzle.</numerusform>
            <numerusform>This now reads as %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Document</name>
    <message numerus="yes">
        <source>duplicate %Ln puzzle(s)</source>
        <translation>
            <numerusform>duplicate %Ln puzzle</numerusform>
            <numerusform>duplicate %Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %Ln puzzle(s)</source>
        <translation>
            <numerusform>remove %Ln puzzle</numerusform>
            <numerusform>remove %Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move %Ln puzzle(s)</source>
        <translation>
            <numerusform>move %Ln puzzle</numerusform>
            <numerusform>move %Ln puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportDialog</name>
    <message numerus="yes">
        <source>The %Ln selected puzzle(s)</source>
        <translation>
            <numerusform>The %Ln selected puzzle</numerusform>
            <numerusform>The %Ln selected puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln puzzle(s) listed, in that order</source>
        <translation>
            <numerusform>The %Ln puzzle listed, in that order</numerusform>
            <numerusform>The %Ln puzzles listed, in that order</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln puzzle(s)</source>
        <translation>
            <numerusform>All %Ln puzzle</numerusform>
            <numerusform>All %Ln puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportFlow</name>
    <message numerus="yes">
        <source>Exported %Ln puzzle(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln puzzle to %1.</numerusform>
            <numerusform>Exported %Ln puzzles to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameOffers</name>
    <message numerus="yes">
        <source>My Game With %n Cell(s) to Go</source>
        <translation>
            <numerusform>My Game With %n Cell to Go</numerusform>
            <numerusform>My Game With %n Cells to Go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GamePanel</name>
    <message numerus="yes">
        <source>%n cell(s) to go. Choose a cell and type its digit.</source>
        <translation>
            <numerusform>%n cell to go. Choose a cell and type its digit.</numerusform>
            <numerusform>%n cells to go. Choose a cell and type its digit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateFlow</name>
    <message numerus="yes">
        <source>Generating %Ln puzzle(s)…</source>
        <translation>
            <numerusform>Generating %Ln puzzle…</numerusform>
            <numerusform>Generating %Ln puzzles…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>generate %Ln puzzle(s)</source>
        <translation>
            <numerusform>generate %Ln puzzle</numerusform>
            <numerusform>generate %Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new puzzle(s) to add.</source>
        <translation>
            <numerusform>%Ln new puzzle to add.</numerusform>
            <numerusform>%Ln new puzzles to add.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LoadNotices</name>
    <message numerus="yes">
        <source>%Ln line(s) could not be read, and can be corrected in the list of problems. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>%Ln line could not be read, and can be corrected in the list of problems. %1</numerusform>
            <numerusform>%Ln lines could not be read, and can be corrected in the list of problems. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read and had to be left out. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>%Ln line could not be read and had to be left out. %1</numerusform>
            <numerusform>%Ln lines could not be read and had to be left out. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::MendPanel</name>
    <message numerus="yes">
        <source>%Ln repair(s), likeliest first</source>
        <translation>
            <numerusform>%Ln repair, likeliest first</numerusform>
            <numerusform>%Ln repairs, likeliest first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintDialog</name>
    <message numerus="yes">
        <source>The first %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>The first %Ln se&amp;lected puzzle</numerusform>
            <numerusform>The first %Ln se&amp;lected puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>The %Ln se&amp;lected puzzle</numerusform>
            <numerusform>The %Ln se&amp;lected puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProblemList</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SaveFlow</name>
    <message numerus="yes">
        <source>You have changed many clues of %Ln puzzle(s).</source>
        <translation>
            <numerusform>You have changed many clues of %Ln puzzle.</numerusform>
            <numerusform>You have changed many clues of %Ln puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepListModel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::UnfinishedGames</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>%n cell to go</numerusform>
            <numerusform>%n cells to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::WaysIn</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
</context>
</TS>
