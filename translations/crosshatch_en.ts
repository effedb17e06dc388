<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
        <source>[placed:The grid is full] after %n step(s).</source>
        <translation>
            <numerusform>[placed:The grid is full] after %n step.</numerusform>
            <numerusform>[placed:The grid is full] after %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is sound: it has exactly one solution, but the %n open cell(s) need harder techniques.</source>
        <translation>
            <numerusform>The puzzle is sound: it has exactly one solution, but the %n open cell need harder techniques.</numerusform>
            <numerusform>The puzzle is sound: it has exactly one solution, but the %n open cells need harder techniques.</numerusform>
        </translation>
    </message>
</context>
</TS>
