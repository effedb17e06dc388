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
  <mime-type type="text/x-sudoku-grid">
    <comment>Sudoku</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.crosshatch.Crosshatch"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdx"/>
    <!-- Scheme's source files have this extension too, and keep it. -->
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
  <mime-type type="application/x-opensudoku+xml">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
</mime-info>
