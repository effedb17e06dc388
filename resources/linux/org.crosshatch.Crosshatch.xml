<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sudoku-sdm">
    <comment>Sudoku collection</comment>
    <comment xml:lang="de">Sudoku-Sammlung</comment>
    <comment xml:lang="es">Colección de sudokus</comment>
    <comment xml:lang="ja">数独の問題集</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.crosshatch.Crosshatch"/>
    <glob pattern="*.sdm"/>
  </mime-type>
</mime-info>
