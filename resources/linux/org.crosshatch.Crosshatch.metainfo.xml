<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.crosshatch.Crosshatch</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Crosshatch</name>
  <summary>A Sudoku solver that shows its reasoning</summary>
  <description>
    <p>
      Type in a puzzle or open a collection, and watch it being solved the way a person would solve
      it: each step is drawn on the board and explained in plain sentences.
    </p>
    <ul>
      <li>Finds the typo in a puzzle that has no solution</li>
      <li>Gives hints in stages while you solve a puzzle yourself</li>
      <li>Rates, generates and prints puzzles</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.crosshatch.Crosshatch.desktop</launchable>
  <provides>
    <binary>crosshatch</binary>
    <mediatype>text/x-sudoku-sdm</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
