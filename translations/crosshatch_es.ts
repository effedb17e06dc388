<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>BlockReader</name>
    <message>
        <source>There is not enough memory for so many puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a device or a pipe, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large: the limit is 2 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a whole sentence that says what is wrong.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>Page {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1, step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, under an assumption: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1 (no solution)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution %1 (one of several)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1 (several solutions)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainSentences</name>
    <message>
        <source>Look at the places for {digit} [base:{inHouses}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that [cover:{digit} is not in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[base:{cells}] can only be [base:{digits}]. Try each in turn.</source>
        <extracomment>{cells} is one cell, {digits} a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{inHouse}, {digits} can only go in [base:{cells}]. Try each in turn.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;, {digits} one digit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of these cases is true, and they all end the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now [base:{digit} must go in {cells}]: it has no other place {inHouse}.</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now [base:{cells} must be {digit}], its only other candidate.</source>
        <extracomment>{cells} is one cell</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves [base:{cells} with only {digit}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then [set:{set}] have only [set:{digits}] left and need them all, so [base:{digit} is in {cells}].</source>
        <extracomment>{set} lists several cells, {digits} as many digits. {cells} is one cell, or a list with &quot;or&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then [cover:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, which has just been given another digit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {digit} taken {inHouse}, [cover:it cannot go in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So [cover:{digit} is not in {cells}], also {inHouse}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If [base:{cell} is {digit}], then [cover:{other} is not in {cells}].</source>
        <extracomment>Begins one case of several. {cells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That contradicts what we supposed, so [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So either [base:{digit} is in {cells}] after all, or [base:{lastDigit} is in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We are back at the start, so the chain is a loop: either all of this is so, or every statement in it is reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either way, [set:{set}] must hold [set:{digits}], so a cell that sees all their places for such a digit cannot.</source>
        <extracomment>{set} lists several cells, {digits} one digit or more</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either way, one of [base:{cells}] is {digit}, so a cell that sees each of them is not.</source>
        <extracomment>{cells} lists several cells. Cells see each other if they share a row, column or box.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either way, [base:{cell} is {digits}], and nothing else.</source>
        <extracomment>{digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one case {cell} is [base:{own}], and in the other it sees [base:{digit}].</source>
        <extracomment>Cells see each other if they share a row, column or box</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColouringSentences</name>
    <message>
        <source>A cell that sees both colours cannot be {digit} either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow {digit} through the rows, columns and boxes where it has just two places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one end of each link is {digit}, so it is either in [base:{first}], or else in [cover:{second}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the cells that can only be {digits}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked cells see each other and must differ, so one digit is in [base:{first}], and the other in [cover:{second}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell that sees both colours sees both digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But [removed:{cells}] are together {inHouse}, so theirs is the wrong colour.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>For help, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command or file called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to FILE, which is replaced whole or not at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of puzzles, the 81 characters of one, or - for standard input (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: crosshatch [FILE | PUZZLE]
       crosshatch COMMAND [OPTION...] [INPUT...]

A Sudoku solver that shows its reasoning. Without a command, it opens its window.

Commands, each with its own --help:
%1</source>
        <extracomment>%1 is the list of commands, each on its own line.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1
%2
Example:
  %3
</source>
        <extracomment>%1 is how to call the command, %2 its description and options, and %3 an example.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) done</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) done (%1%)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Write the puzzles in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the clues are written. The format of the input is found from its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format to write: sdm (the default), sdk or ss.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExampleActions</name>
    <message>
        <source>&amp;Gentle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sparse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beyond Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add an example</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FactTables</name>
    <message>
        <source>Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <extracomment>Said of a puzzle with more than one solution, in a narrow column.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Puzzle files (*.sdm *.sdk *.sdx *.ss *.opensudoku *.txt *.csv *.tsv)</source>
        <extracomment>Keep the lists in brackets as they are.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SadMan Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileSentences</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), but needs 81.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle has 256 cells: 16x16 is not supported, only 9x9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to a number, and its digits are lost. Format the column as text and enter it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but needs 9.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but needs 9.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The saved game is damaged, or comes from a version that is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is too long: the limit is 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is far too long: the limit is 1 MiB. Nothing after it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged or cut off here. Nothing after it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file in UTF-8, Latin-1, or UTF-16 with a byte order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected character %1: a cell is a digit or a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected character %1 at position %2: a cell is a digit or a dot.</source>
        <extracomment>%2 counts the characters of a line of text, not the columns of the grid.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no permission to read the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full: no space is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your disk quota is used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would be too large for the disk or for the limit on file size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or its folder is read-only: you have no permission to write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <extracomment>%1 is the operating system&apos;s own message.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Crosshatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Crosshatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosshatch %1

A Sudoku solver that shows its reasoning.
Languages other than English are machine-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HintsCommand</name>
    <message>
        <source>List every step that is available in each position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The easiest come first, and none is applied. Entries and candidates in the input count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List only these techniques, separated by commas: %1.</source>
        <extracomment>%1 is a list of technique ids, which are not translated.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no technique &apos;%1&apos;. Choose from %2.</source>
        <extracomment>%1 is what the user gave, and %2 a list such as &quot;a, b or c&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step is available.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Use N threads. The default is one for each processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be %2, not &apos;%3&apos;.</source>
        <extracomment>%1 is an option&apos;s name, %2 a list such as &quot;a, b or c&quot;, and %3 what the user gave.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <extracomment>%1 is an option&apos;s name, and %4 what the user gave.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output needs the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in itself: &quot;Deutsch&quot;, not &quot;Englisch&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NetSentences</name>
    <message>
        <source>That is impossible, so [removed:{cell} is not {digit}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this leads to a contradiction, it must be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is {digit}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is not {digit}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That forces {placements}.</source>
        <extracomment>{placements} is a list such as &quot;r1c2 = 4 and r5c2 = 7&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That forces %n single(s), one after another.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That forces %n step(s), one after another.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them, %n further assumption(s) must be tried and refuted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Then no digit is left for [focus:{cell}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then {digit} has no place left [focus:{inHouse}].</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutcomeSentences</name>
    <message>
        <source>No clues yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · one solution</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · more than one solution</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution · clues clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is already full, and every digit is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>[placed:The grid is full] after %n step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open cells can be filled in more than one way, so no reasoning can finish this puzzle. A clue may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next steps are still being worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No further step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell has only one digit left, and no digit has only one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the techniques allowed applies here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is sound: it has exactly one solution, but the %n open cell(s) need harder techniques.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A digit stands twice in a row, column or box: see [removed:{cells}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to fill the open cells ends in a clash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one of the digits that we started from must be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the only way to fill the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of several solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid can also be filled in other ways. A proper puzzle has only one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write to standard output. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that gives the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PatternSentences</name>
    <message>
        <source>That rules out [removed:{candidates}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digit}], and a cell that sees each of them cannot be.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;. Cells see each other if they share a row, column or box.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell&apos;s short name, from its row and column</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the top-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the top-middle box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the top-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the middle-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the centre box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the middle-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the bottom-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the bottom-middle box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the bottom-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>%1 is a list of rows and columns</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is a list of digits, %2 a list of cells</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <extracomment>Ends a list whose items hold lists of their own</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Lay the puzzles out as a PDF, in black and white.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output is required. The paper is A4, or Letter where the locale measures in inches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles on a page: 1 (the default), 2, 4 or 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a worked solution of each puzzle, with a picture of every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>Rate each puzzle on the SE scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each record gets one line, with tabs between the puzzle, its rating, its level and its hardest technique. A puzzle without exactly one solution is followed by &quot;Unsolvable&quot; or &quot;Multiple solutions&quot;, and a record that cannot be read gives &quot;Invalid&quot;.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RatingNames</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message>
        <source>Contradiction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What can go in [focus:{cell}]?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its row, column and box already hold [witness:{digits}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One digit is left, so [placed:{cell} is {digit}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[removed:No digit is left] for this cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where can {digit} go [focus:{inHouse}]?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] rules out {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] rule out {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] rules out every other open cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] rule out every other open cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[removed:No place is left] for {digit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one cell is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So [placed:{cell} is {digit}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We have already ruled out [removed:{candidates}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {steps} ruled out [removed:{candidates}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps {steps} ruled out [removed:{candidates}].</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Print each puzzle&apos;s solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each record gets one line: the 81 digits of its solution, &quot;Unsolvable&quot;,
&quot;Multiple solutions&quot;, or &quot;Invalid&quot; if it cannot be read.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use naked and hidden singles only, and print &quot;Stuck&quot; where they do not reach the solution.</source>
        <extracomment>Leave &quot;Stuck&quot; in English.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a title such as &quot;Naked single&quot;, and %2 the sentences under it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Explain how to solve each puzzle, step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentences are the same as the window&apos;s. The last line says how the puzzle ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle, with each step&apos;s evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which singles to look for first: naked-first (the default) or hidden-first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SubsetSentences</name>
    <message>
        <source>Whichever it is, no other cell [cover:{inHouse}] can then be {digit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for cells with few candidates [cover:{inHouses}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between them, [base:{cells}] can only hold [base:{digits}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With as many cells as digits, they use those digits up [cover:{inHouses}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With as many digits as cells, there is no room in them for any other digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of [base:these lines] needs its own {digit}, so between them they supply every {digit} [cover:{inHouses}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}], or in [extra:the fin, {cells}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {digit} is not in [extra:the fin], [base:these lines] supply every {digit} [cover:{inHouses}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So either way, any other cell there that sees all of [extra:the fin] cannot be {digit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only [base:{digits}] can go in [base:{cells}], only [cover:{lineDigits}] in [cover:{lineCells}], and only [extra:{boxDigits}] in [extra:{boxCells}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count {digits} twice, once for [cover:the line] and once for [extra:the box].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes as many digits as cells, and none can repeat, so all are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look where [cover:{line}] crosses [extra:{box}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells use up [cover:{lineDigits} {inLine}], and [extra:{boxDigits} {inBox}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inHouses}]?</source>
        <extracomment>{digits} is one digit or a list of them</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in [base:{cells}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sashimi %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Hidden single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit once. If the digits already placed leave just one cell there for a digit, it goes in that cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit of its row, column or box. If that leaves it just one candidate, that is its digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row or column, the box supplies that line with the digit. The rest of the line cannot have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or column lie in one box, the line supplies that box with the digit. The rest of the box cannot have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells of a row, column or box that have the same two candidates, and no others, use both digits up. No other cell there can have either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If two rows allow a digit only in the same two columns, they supply both columns with it, so the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If two digits fit only the same two cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three cells of a row, column or box that have only three candidates between them use those digits up, even if no cell has all three. No other cell there can have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An X-Wing with three lines. If three rows allow a digit only within the same three columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If three digits fit only within the same three cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one place of each is level with the other. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and one place of each is in the same box. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit has two places in a box, and two in a line or another box. If a place of the first pair shares a row or column with one of the second, one of the far ends holds the digit. A cell that sees both far ends cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a box, all the places for a digit lie on one row and one column, so it is in one or the other. A line elsewhere with just two places for the digit carries that choice on, and both cases rule out the same cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with candidates X and Y sees, by row, column or box, one cell with X and Z and another with Y and Z. Whichever digit it takes, one of those two becomes Z. A cell that sees them both cannot be Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with candidates X, Y and Z sees, by row, column or box, one cell with X and Z and another with Y and Z. One of the three must be Z, so a cell that sees them all cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells both have just the candidates X and Z. If both were X, some row, column or box would have no place left for X. So one of them is Z, and a cell that sees them both cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If four empty cells in two rows, two columns and two boxes ended up with just two digits, those could be swapped to give a second solution. In a puzzle with one solution, one of the four must take some other digit. Longer loops of cells work the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unique rectangle buried under other candidates. One corner has only X and Y. In the row and the column of the opposite corner, X fits nowhere but the rectangle. That opposite corner cannot be Y, or the puzzle would have two solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unique rectangle with some corners already solved. As long as none of them is a clue, the four corners cannot end up with just two digits, or swapping them would give a second solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An X-Wing, Swordfish or Jellyfish with a spare place or two in one box: the fin. Either the fin holds the digit or the fish works, so the fish still clears the cells that see the whole fin. If it lacks a corner beside the fin, it is called sashimi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four cells of a row, column or box that have only four candidates between them use those digits up. No other cell there can have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places for a digit, give them opposite colours, and carry on from each. The digit fills all the cells of one colour. A cell that sees both colours cannot hold it, and a colour that appears twice in a row, column or box is the wrong one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that have the same two candidates, each seeing the next by row, column or box, take the two digits in turn. A cell that sees two of them that must differ can have neither digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An X-Wing with four lines. If four rows allow a digit only within the same four columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If four digits fit only within the same four cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every open cell has two candidates, and each candidate has two places in its row, column and box, the grid cannot have exactly one solution: it is a bivalue universal grave, or BUG. When just one candidate stands in the way of that, it is true. When a few do, one of them is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more from the line and some from the box. If they have as many digits as cells, and no digit can appear twice among them, every digit is used. Each is then cleared from the rest of its line or box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain on one digit. A strong link says: if not here, then there. A weak link says: if here, then not there. When they alternate, with a strong link at each end, one end holds the digit, and a cell that sees both ends cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain of cells with two candidates each, in which one cell&apos;s digit forces the next. If the first cell is not Z, the last one is, so a cell that sees both ends cannot be Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain of candidates in which strong links (if this is false, that is true) alternate with weak ones (if this is true, that is false). One of its ends is true, so whatever clashes with both is false. If the chain closes into a loop, the same holds for the ends of every weak link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An almost locked set (ALS) is a group of cells in a row, column or box with one more candidate than cells: if it loses one digit, it uses all the others. If two such sets cannot both hold X, one of them holds their other shared digit, Z. A cell that sees every Z in both cannot be Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An XY-Wing made of almost locked sets: groups of cells with one more candidate than cells. The middle set must hold X or Y. Either takes a digit from one of the outer sets, which then has to hold Z. A cell that sees every Z in both outer sets cannot be Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alternating inference chain that passes through almost locked sets: groups of cells with one more candidate than cells. If such a set loses one digit, it holds all the others, which makes a strong link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try each candidate of a cell, or each place for a digit in a row, column or box, and follow its consequences. One of the cases is right, so a candidate that they all rule out is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and go on solving. If that leaves a cell with no digit, or a digit with no place, the candidate is false. In the hardest puzzles, one supposition has to be made inside another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell has no digit left, or a digit has no place left in a row, column or box, so something that led here is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UniquenessSentences</name>
    <message>
        <source>Look at [base:{cells}], none of which is a clue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they held only [base:{digits}], swapping the two would give a second solution, but this puzzle has just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at how many open cells have [base:just two candidates].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without [extra:{candidates}], they all would, and every candidate would have two places in its row, column and box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any solution would then have a twin, made of each cell&apos;s other candidate, but this puzzle has just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUG</source>
        <extracomment>Short for &quot;bivalue universal grave&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digits}].</source>
        <extracomment>Both slots are one item, or a list joined by &quot;or&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together with [cover:{cells}], that cell uses up [cover:{digits} {inHouse}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other cell must be [cover:{digits}], which has no other place [cover:{inHouse}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[cover:{inHouses}], {digit} fits only these corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If [removed:{cell} were {digit}], then {beside} would be {other} and {opposite} would be {digit}, which is the forbidden pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, type %2</source>
        <extracomment>%1 is the name of a technique, %2 a number</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>Show &amp;Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the De&amp;sktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language will change when Crosshatch is next started. Languages other than English are machine-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WingSentences</name>
    <message>
        <source>If it is [base:{digit}], then [cover:{cell}] is left with [extra:{other}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it is [extra:{other}] itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What can go in [base:{cell}]?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both [base:{cells}] can only be [base:{digit}] or [extra:{other}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If [base:{first} is {digit}], then [cover:{second}] is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves only [cover:{third}] for {digit} [cover:{inHouse}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then [base:{last}] cannot be {digit} as well.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Announcer</name>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Attempt</name>
    <message>
        <source>enter %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fill in pencil marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::AttemptActions</name>
    <message>
        <source>Enter &amp;Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve It &amp;Myself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Over From Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill In All Pencil Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark M&amp;istakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write pencil marks instead of digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::AttemptPanel</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic pencil marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[placed:Every digit is right.] Well done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is full, but [removed:some digits clash].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go. Choose a cell and type its digit.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck? A hint tells only a little at a time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardModel</name>
    <message>
        <source>clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enter %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assumed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, clashing, %2</source>
        <extracomment>Read aloud: %1 is what the cell holds, %2 its row and column</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a mistake, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;Line (.sdm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine &amp;Rows (.sdk)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simple Sudoku (.ss)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pencil-Mark Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds a picture. Only a puzzle as text can be pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text on the clipboard to paste.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionActions</name>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Dup&amp;licates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Selection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert Puzzle Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no duplicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) removed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionModel</name>
    <message>
        <source>No.</source>
        <extracomment>Short for the number of a puzzle in its collection.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have started this puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have solved this puzzle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionPanel</name>
    <message>
        <source>Go to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the puzzle with this number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a puzzle&apos;s number, from 1 to %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <extracomment>%1 of the %2 puzzles pass the filter.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% rated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CorrectionDialog</name>
    <message>
        <source>Correct Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This now reads as %n puzzle(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DigitPad</name>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>duplicate %Ln puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %Ln puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move %Ln puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>correct line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::EntryPanel</name>
    <message>
        <source>Try an Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play to see each step, or go on typing to change a clue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the clues row by row, with Space or 0 for a blank.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExplanationPanel</name>
    <message>
        <source>About this technique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show One Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, under an assumption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice %1 of %2 in this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;ppend File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export So&amp;lutions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Append File</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Hint</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at [focus:the tinted cells].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The technique to use: [base:{name}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your pencil marks in [removed:{cells}] leave out the true digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your digit in [removed:{cells}] is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your digits in [removed:{cells}] are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First, a mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put that right, and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LoadNotices</name>
    <message>
        <source>Pasting…</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a part of %1 was read. It can be saved under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read, and can be corrected in the list of problems. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read and had to be left out. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not append %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a part of %1 was read. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Loader</name>
    <message>
        <source>append file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open puzzles were edited in the meantime, so they were kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ManualViewer</name>
    <message>
        <source>Crosshatch Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PagePreview</name>
    <message>
        <source>Pa&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the first %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PathChoices</name>
    <message>
        <source>&amp;Naked singles first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hidden singles first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles onl&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chosen techniques…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;kip Over Singles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PictureActions</name>
    <message>
        <source>Copy Pic&amp;ture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Pic&amp;ture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlaybackActions</name>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlayerBar</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintActions</name>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From puzzle:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To puzzle:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles &amp;on a page:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worked solutions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProgressStore</name>
    <message>
        <source>Your progress could not be stored. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored progress of a puzzle could not be read. The file was set aside in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PuzzleTable</name>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzle matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecoveryOffers</name>
    <message>
        <source>The recovery data was damaged, so the latest changes are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes cannot be kept safe from a crash. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is unsaved work from %1.</source>
        <extracomment>%1 is a date and time, and %2 the name of a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is unsaved work on %2 from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some recovery data is damaged and cannot be used. It is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SaveFlow</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An export is still running. Quit anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file will not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selection</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds just the puzzles. Any titles, notes and unreadable lines remain in the file that they came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not save %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout of %1 cannot take these changes without losing something. Choose a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a part of %1 was read, and saving would lose the rest. Choose a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the open file. Export under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not export to %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 edited</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil mark, when solving it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or go on, while watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepList</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepText</name>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepsPanel</name>
    <message>
        <source>&amp;List Every Step Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every step that applies to the position shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of singles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueChooser</name>
    <message>
        <source>Choose Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use these techniques, easiest first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueGuide</name>
    <message>
        <source>Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::UndoActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::VerdictBar</name>
    <message>
        <source>Level, rating on the SE scale, and hardest technique</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
