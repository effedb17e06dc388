<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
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
</TS>
