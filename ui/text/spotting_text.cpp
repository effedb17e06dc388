#include "ui/text/spotting_text.h"

#include <array>

namespace crosshatch::internal {

namespace {

struct SpottingWords {
    Technique technique;
    const char* advice;
};

constexpr auto spottingWords = std::to_array<SpottingWords>({
    {Technique::HiddenSingle,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Take a row or column with few empty cells, and name the digits that it lacks. For each, "
         "cross off the cells whose box or crossing line has it already.")},
    {Technique::NakedSingle,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Look where a crowded row crosses a crowded column. Count from 1 to 9, and "
                       "skip each digit that the cell's row, column or box has.")},
    {Technique::Pointing,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Take one digit through the boxes. When its two or three places in a box "
                       "line up, look along that line outside the box.")},
    {Technique::Claiming,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Take one digit along the rows, and then the columns. When all its places "
                       "in a line fall in one box, look at the rest of that box.")},
    {Technique::NakedPair,
     QT_TRANSLATE_NOOP("SpottingText", "Whenever a cell has just two candidates, look along its "
                                       "row, column and box for its twin.")},
    {Technique::XWing,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Show one digit, and note the rows in which it has just two places. Look for two of them "
         "that use the same columns. Then do the same with columns.")},
    {Technique::HiddenPair,
     QT_TRANSLATE_NOOP("SpottingText", "In one row, column or box, count the places of each digit. "
                                       "Look for two digits that have the same two.")},
    {Technique::NakedTriple,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "In one row, column or box, look only at cells with two or three candidates. Start from "
         "one, and add cells that bring in hardly any new digit.")},
    {Technique::Swordfish,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Show one digit, and keep only the rows in which it has two or three places. Look for "
         "three that stay within three columns. A row need not use all three.")},
    {Technique::HiddenTriple,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "In a row, column or box with many empty cells, list the digits that have only two or "
         "three places. Look for three that keep to the same three cells.")},
    {Technique::Skyscraper,
     QT_TRANSLATE_NOOP("SpottingText", "Search as for an X-Wing. When two lines match at one end "
                                       "only, look at the cells that see both of the other ends.")},
    {Technique::TwoStringKite,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Show one digit, and find a row and a column with two places each. If they meet in a box, "
         "look at the cell where the lines through their far ends cross.")},
    {Technique::TurbotFish,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Show one digit, and start from a box with just two places. Follow a line "
                       "from one of them to the end of another such pair.")},
    {Technique::EmptyRectangle,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Show one digit, and find a box whose places make an L, a T or a cross. "
                       "Follow one arm out of the box, to a line with just two places.")},
    {Technique::XyWing,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Look only at cells with two candidates. Take one as the pivot, and look for two that it "
         "sees which split its digits between them and share a third.")},
    {Technique::XyzWing,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Start from a cell with three candidates. Look for a cell with two of them "
                       "in its box, and another with a different two in its row or column.")},
    {Technique::WWing,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Find two cells with the same two candidates that do not see each other. For each digit, "
         "look for a row, column or box with two places for it, one in sight of each cell.")},
    {Technique::UniqueRectangle,
     QT_TRANSLATE_NOOP("SpottingText",
                       "When two cells of a row or column have the same two candidates, look for "
                       "the same digits in two cells that complete a rectangle within two boxes.")},
    {Technique::HiddenRectangle,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "From a cell with two candidates, find a rectangle whose corners all have both. At the "
         "opposite corner, count the places of each digit in the row and the column.")},
    {Technique::AvoidableRectangle,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Look only at solved digits, never at the bold clues. Find two or three that are corners "
         "of a rectangle in two boxes, and see what would complete the swap.")},
    {Technique::FinnedFish,
     QT_TRANSLATE_NOOP("SpottingText",
                       "When a fish is spoilt by a place or two, see whether they share a box with "
                       "one of its corners. Only that box can lose candidates.")},
    {Technique::NakedQuad,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Try rows, columns and boxes with eight or nine empty cells. Set aside the "
                       "cells with many candidates, and count the digits of those that are left.")},
    {Technique::RemotePair,
     QT_TRANSLATE_NOOP("SpottingText",
                       "When the same pair of candidates shows in four cells or more, walk from "
                       "one to the next. Cells that are three steps apart must differ.")},
    {Technique::SimpleColouring,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Choose a digit that has just two places in many rows, columns and boxes. "
                       "Start at one such place, and follow every pair that leads on from it.")},
    {Technique::Jellyfish,
     QT_TRANSLATE_NOOP("SpottingText",
                       "It needs a digit that is placed once at most. Keep the rows in which it "
                       "has up to four places, and look for four that avoid the same columns.")},
    {Technique::HiddenQuad,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Try a row, column or box that is quite empty. Look for four digits that "
                       "are all missing from the same five cells.")},
    {Technique::BugPlusOne,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Near the end, notice when every empty cell has two candidates, except one. "
                       "Of that cell's digits, find the one with three places in its row.")},
    {Technique::SueDeCoq,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Where a line crosses a box, look for two cells with four digits, or three "
                       "with five. Then look for a cell with two of those in the line, and one "
                       "with another two in the box.")},
    {Technique::XChain,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Show one digit, and find every row, column and box with just two places. "
                       "Join these pairs wherever an end of one sees an end of another.")},
    {Technique::XyChain,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Pick a cell with two candidates, and suppose that one is false. Follow what that forces "
         "through other such cells, until the first digit turns up again.")},
    {Technique::Aic,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Strong links are scarce, so start from them: cells with two candidates, and digits with "
         "two places. After each one, ask whether anything clashes with both ends so far.")},
    {Technique::AlsXz,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "A cell with two candidates is the smallest set. Start from one, and look nearby for a "
         "few cells, with one digit to spare, that have both of its digits.")},
    {Technique::AlsXyWing,
     QT_TRANSLATE_NOOP("SpottingText",
                       "When an XY-Wing lacks a cell, see whether a small set could take its "
                       "place. The middle set is often a single cell.")},
    {Technique::AlsChain,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "When a chain runs out of strong links, see whether its last digit is taken from a set "
         "with one digit to spare. Go on from any other digit of that set.")},
    {Technique::ForcingChain,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Choose a cell with three candidates, or a digit with three places, among many strong "
         "links. Note what the first case rules out, and steer the others towards it.")},
    {Technique::FrankenFish,
     QT_TRANSLATE_NOOP("SpottingText", "When a fish has one line too many on either side, see "
                                       "whether a box holds the places of two of them.")},
    {Technique::MutantFish,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Look at a digit with few places left. Take a row and a column that meet in "
                       "an empty rectangle, and count how few houses cover them.")},
    {Technique::DeathBlossom,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Take a cell with three candidates as the stem. For each of them, look "
                       "along its lines for a small set that also has the same further digit.")},
    {Technique::Fireworks,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Look for a row and a column that are nearly full outside the box in which "
                       "they cross, and that lack the same digits.")},
    {Technique::SkLoop,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Look for four corner boxes that each have three clues on a diagonal, with "
                       "one clue of each at the corner of a rectangle.")},
    {Technique::Msls,
     QT_TRANSLATE_NOOP(
         "SpottingText",
         "Split the digits in two groups. Look for four or five rows whose clues are mostly of one "
         "group, and as many columns whose clues are mostly of the other.")},
    {Technique::Exocet,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Look for three or four digits that are given mostly outside one band. In "
                       "that band, seek two cells side by side with only those digits, and a clue "
                       "next to a cell that has them in each other box.")},
    {Technique::Tridagon,
     QT_TRANSLATE_NOOP("SpottingText",
                       "Look for three digits that are hardly given at all, and for four boxes in "
                       "which many cells have just those three candidates.")},
    {Technique::ForcingNet,
     QT_TRANSLATE_NOOP("SpottingText",
                       "This is the last resort, and it has no drill. Suppose a candidate that "
                       "would fill many cells at once, so that a contradiction comes soon.")},
    {Technique::Contradiction, ""},
});
static_assert(hasRowForEachTechnique(spottingWords));

} // namespace

QString SpottingText::advice(Technique technique)
{
    return tr(spottingWords[static_cast<int>(technique)].advice);
}

} // namespace crosshatch::internal
