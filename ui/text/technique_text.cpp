#include "ui/text/technique_text.h"

#include <array>

namespace crosshatch::internal {
namespace {

struct TechniqueWords {
    Technique technique;
    const char* name;
    const char* about;
};

constexpr auto techniqueWords = std::to_array<TechniqueWords>({
    {Technique::HiddenSingle, QT_TRANSLATE_NOOP("TechniqueText", "Hidden single"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Every row, column and box needs each digit once. If the digits already "
                       "placed leave just one cell there for a digit, it goes in that cell.")},
    {Technique::NakedSingle, QT_TRANSLATE_NOOP("TechniqueText", "Naked single"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A cell cannot repeat a digit of its row, column or box. If that leaves it "
                       "just one candidate, that is its digit.")},
    {Technique::Pointing, QT_TRANSLATE_NOOP("TechniqueText", "Pointing"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If all the places for a digit in a box lie in one row or column, the box "
                       "supplies that line with the digit. The rest of the line cannot have it.")},
    {Technique::Claiming, QT_TRANSLATE_NOOP("TechniqueText", "Claiming"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If all the places for a digit in a row or column lie in one box, the line "
                       "supplies that box with the digit. The rest of the box cannot have it.")},
    {Technique::NakedPair, QT_TRANSLATE_NOOP("TechniqueText", "Naked pair"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Two cells of a row, column or box that have the same two candidates, and "
                       "no others, use both digits up. No other cell there can have either.")},
    {Technique::XWing, QT_TRANSLATE_NOOP("TechniqueText", "X-Wing"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "If two rows allow a digit only in the same two columns, they supply both columns with "
         "it, so the rest of those columns cannot have it. Rows and columns may change roles.")},
    {Technique::HiddenPair, QT_TRANSLATE_NOOP("TechniqueText", "Hidden pair"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If two digits fit only the same two cells of a row, column or box, they "
                       "fill those cells, which lose all their other candidates.")},
    {Technique::NakedTriple, QT_TRANSLATE_NOOP("TechniqueText", "Naked triple"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Three cells of a row, column or box that have only three candidates between them use "
         "those digits up, even if no cell has all three. No other cell there can have them.")},
    {Technique::Swordfish, QT_TRANSLATE_NOOP("TechniqueText", "Swordfish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "An X-Wing with three lines. If three rows allow a digit only within the same three "
         "columns, the rest of those columns cannot have it. Rows and columns may change roles.")},
    {Technique::HiddenTriple, QT_TRANSLATE_NOOP("TechniqueText", "Hidden triple"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If three digits fit only within the same three cells of a row, column or "
                       "box, they fill those cells, which lose all their other candidates.")},
    {Technique::Skyscraper, QT_TRANSLATE_NOOP("TechniqueText", "Skyscraper"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Two parallel lines each have two places for a digit, and one place of each is level with "
         "the other. Those two cannot both hold it, so one of the far ends does. A cell that sees "
         "both far ends, by row, column or box, cannot.")},
    {Technique::TwoStringKite, QT_TRANSLATE_NOOP("TechniqueText", "Two-string kite"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A row and a column each have two places for a digit, and one place of each "
                       "is in the same box. Those two cannot both hold it, so one of the far ends "
                       "does. A cell that sees both far ends, by row, column or box, cannot.")},
    {Technique::TurbotFish, QT_TRANSLATE_NOOP("TechniqueText", "Turbot fish"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A digit has two places in a box, and two in a line or another box. If a "
                       "place of the first pair shares a row or column with one of the second, one "
                       "of the far ends holds the digit. A cell that sees both far ends cannot.")},
    {Technique::EmptyRectangle, QT_TRANSLATE_NOOP("TechniqueText", "Empty rectangle"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "In a box, all the places for a digit lie on one row and one column, so it "
                       "is in one or the other. A line elsewhere with just two places for the "
                       "digit carries that choice on, and both cases rule out the same cell.")},
    {Technique::XyWing, QT_TRANSLATE_NOOP("TechniqueText", "XY-Wing"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A cell with candidates X and Y sees, by row, column or box, one cell with "
                       "X and Z and another with Y and Z. Whichever digit it takes, one of those "
                       "two becomes Z. A cell that sees them both cannot be Z.")},
    {Technique::XyzWing, QT_TRANSLATE_NOOP("TechniqueText", "XYZ-Wing"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A cell with candidates X, Y and Z sees, by row, column or box, one cell "
                       "with X and Z and another with Y and Z. One of the three must be Z, so a "
                       "cell that sees them all cannot be.")},
    {Technique::WWing, QT_TRANSLATE_NOOP("TechniqueText", "W-Wing"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Two cells both have just the candidates X and Z. If both were X, some row, "
                       "column or box would have no place left for X. So one of them is Z, and a "
                       "cell that sees them both cannot be.")},
    {Technique::UniqueRectangle, QT_TRANSLATE_NOOP("TechniqueText", "Unique rectangle"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "If four empty cells in two rows, two columns and two boxes ended up with just two "
         "digits, those could be swapped to give a second solution. In a puzzle with one solution, "
         "one of the four must take some other digit. Longer loops of cells work the same way.")},
    {Technique::HiddenRectangle, QT_TRANSLATE_NOOP("TechniqueText", "Hidden rectangle"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A unique rectangle buried under other candidates. One corner has only X and Y. In the "
         "row and the column of the opposite corner, X fits nowhere but the rectangle. That "
         "opposite corner cannot be Y, or the puzzle would have two solutions.")},
    {Technique::AvoidableRectangle, QT_TRANSLATE_NOOP("TechniqueText", "Avoidable rectangle"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A unique rectangle with some corners already solved. As long as none of "
                       "them is a clue, the four corners cannot end up with just two digits, or "
                       "swapping them would give a second solution.")},
    {Technique::FinnedFish, QT_TRANSLATE_NOOP("TechniqueText", "Finned fish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "An X-Wing, Swordfish or Jellyfish with a spare place or two in one box: the fin. Either "
         "the fin holds the digit or the fish works, so the fish still clears the cells that see "
         "the whole fin. If it lacks a corner beside the fin, it is called sashimi.")},
    {Technique::NakedQuad, QT_TRANSLATE_NOOP("TechniqueText", "Naked quad"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Four cells of a row, column or box that have only four candidates between "
                       "them use those digits up. No other cell there can have them.")},
    {Technique::RemotePair, QT_TRANSLATE_NOOP("TechniqueText", "Remote pair"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Cells that have the same two candidates, each seeing the next by row, "
                       "column or box, take the two digits in turn. A cell that sees two of them "
                       "that must differ can have neither digit.")},
    {Technique::SimpleColouring, QT_TRANSLATE_NOOP("TechniqueText", "Simple colouring"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Where a row, column or box has just two places for a digit, give them "
                       "opposite colours, and carry on from each. The digit fills all the cells of "
                       "one colour. A cell that sees both colours cannot hold it, and a colour "
                       "that appears twice in a row, column or box is the wrong one.")},
    {Technique::Jellyfish, QT_TRANSLATE_NOOP("TechniqueText", "Jellyfish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "An X-Wing with four lines. If four rows allow a digit only within the same four columns, "
         "the rest of those columns cannot have it. Rows and columns may change roles.")},
    {Technique::HiddenQuad, QT_TRANSLATE_NOOP("TechniqueText", "Hidden quad"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If four digits fit only within the same four cells of a row, column or "
                       "box, they fill those cells, which lose all their other candidates.")},
    {Technique::BugPlusOne, QT_TRANSLATE_NOOP("TechniqueText", "BUG+1"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If every open cell has two candidates, and each candidate has two places "
                       "in its row, column and box, the grid cannot have exactly one solution: it "
                       "is a bivalue universal grave, or BUG. When just one candidate stands in "
                       "the way of that, it is true. When a few do, one of them is.")},
    {Technique::SueDeCoq, QT_TRANSLATE_NOOP("TechniqueText", "Sue de Coq"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Take two or three cells where a line crosses a box, some more from the line and some "
         "from the box. If they have as many digits as cells, and no digit can appear twice among "
         "them, every digit is used. Each is then cleared from the rest of its line or box.")},
    {Technique::XChain, QT_TRANSLATE_NOOP("TechniqueText", "X-Chain"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A chain on one digit. A strong link says: if not here, then there. A weak link says: if "
         "here, then not there. When they alternate, with a strong link at each end, one end holds "
         "the digit, and a cell that sees both ends cannot.")},
    {Technique::XyChain, QT_TRANSLATE_NOOP("TechniqueText", "XY-Chain"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A chain of cells with two candidates each, in which one cell's digit forces the next. If "
         "the first cell is not Z, the last one is, so a cell that sees both ends cannot be Z.")},
    {Technique::Aic, QT_TRANSLATE_NOOP("TechniqueText", "Alternating inference chain"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A chain of candidates in which strong links (if this is false, that is "
                       "true) alternate with weak ones (if this is true, that is false). One of "
                       "its ends is true, so whatever clashes with both is false. If the chain "
                       "closes into a loop, the same holds for the ends of every weak link.")},
    {Technique::AlsXz, QT_TRANSLATE_NOOP("TechniqueText", "ALS-XZ"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "An almost locked set (ALS) is a group of cells in a row, column or box "
                       "with one more candidate than cells: if it loses one digit, it uses all the "
                       "others. If two such sets cannot both hold X, one of them holds their other "
                       "shared digit, Z. A cell that sees every Z in both cannot be Z.")},
    {Technique::AlsXyWing, QT_TRANSLATE_NOOP("TechniqueText", "ALS-XY-Wing"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "An XY-Wing made of almost locked sets: groups of cells with one more candidate than "
         "cells. The middle set must hold X or Y. Either takes a digit from one of the outer sets, "
         "which then has to hold Z. A cell that sees every Z in both outer sets cannot be Z.")},
    {Technique::AlsChain, QT_TRANSLATE_NOOP("TechniqueText", "ALS chain"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "An alternating inference chain that passes through almost locked sets: "
                       "groups of cells with one more candidate than cells. If such a set loses "
                       "one digit, it holds all the others, which makes a strong link.")},
    {Technique::ForcingChain, QT_TRANSLATE_NOOP("TechniqueText", "Forcing chain"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Try each candidate of a cell, or each place for a digit in a row, column "
                       "or box, and follow its consequences. One of the cases is right, so a "
                       "candidate that they all rule out is false.")},
    {Technique::FrankenFish, QT_TRANSLATE_NOOP("TechniqueText", "Franken fish"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A fish with boxes among its houses. If all the places for a digit in N "
                       "houses that share none of them lie in N other houses, the rest of those "
                       "cannot hold it. With fins, only cells that see every fin lose the digit.")},
    {Technique::MutantFish, QT_TRANSLATE_NOOP("TechniqueText", "Mutant fish"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A fish that mixes rows and columns among its base houses, or among its "
                       "cover houses. The reason is that of every fish: N houses need the digit N "
                       "times, and so use it up in the N houses that cover their places.")},
    {Technique::DeathBlossom, QT_TRANSLATE_NOOP("TechniqueText", "Death Blossom"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Each candidate of a stem cell sees all of that digit in an almost locked set, its petal. "
         "Whichever is true, one petal loses a digit and needs all its others. If every petal has "
         "Z, a cell that sees all their Zs cannot be Z.")},
    {Technique::Fireworks, QT_TRANSLATE_NOOP("TechniqueText", "Fireworks"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A row and a column cross in a cell. A digit that has just one place on each outside that "
         "cell's box is in one of those two wings, or in the crossing. Three such digits fill the "
         "three cells. Two at each of two opposite corners fill four.")},
    {Technique::SkLoop, QT_TRANSLATE_NOOP("TechniqueText", "SK loop"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Four filled cells form a rectangle in four boxes. The cells that share a box and a line "
         "with them form a loop of eight pairs. Cover their candidates with digits of the four "
         "lines and four boxes, most often two of each. If that takes as many digits as there are "
         "cells, each leaves the rest of its house.")},
    {Technique::Msls, QT_TRANSLATE_NOOP("TechniqueText", "Multi-sector locked set"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A naked subset that spreads over many houses, known as MSLS. Take N cells "
                       "where some rows cross some columns, and cover each digit's candidates "
                       "there with as few houses as you can. If N such pairs of a digit and a "
                       "house are enough, each digit leaves the rest of its house.")},
    {Technique::Exocet, QT_TRANSLATE_NOOP("TechniqueText", "Exocet"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Two base cells in one box and one line have three or four digits. If those "
                       "digits are short of places on three crossing lines, each digit of the base "
                       "must also be in one of two target cells in the neighbouring boxes. So the "
                       "targets repeat the base. Each target's digit also comes again in its two "
                       "mirror cells, in the other target's box.")},
    {Technique::Tridagon, QT_TRANSLATE_NOOP("TechniqueText", "Tridagon"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Four boxes in a rectangle each have three cells on a diagonal, and one "
                       "diagonal slopes against the other three. Three digits cannot fill those "
                       "twelve cells, so one of their other candidates, the guardians, is true. "
                       "With several guardians, a net shows what they have in common.")},
    {Technique::ForcingNet, QT_TRANSLATE_NOOP("TechniqueText", "Forcing net"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Suppose that a candidate is true, and go on solving. If that leaves a cell "
                       "with no digit, or a digit with no place, the candidate is false. In the "
                       "hardest puzzles, one supposition has to be made inside another.")},
    {Technique::Contradiction, QT_TRANSLATE_NOOP("TechniqueText", "Contradiction"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A cell has no digit left, or a digit has no place left in a row, column or "
                       "box, so something that led here is wrong.")},
});
static_assert(hasRowForEachTechnique(techniqueWords));

const TechniqueWords& wordsFor(Technique technique)
{
    return techniqueWords[static_cast<int>(technique)];
}

} // namespace

QString TechniqueText::name(Technique technique)
{
    return tr(wordsFor(technique).name);
}

QString TechniqueText::about(Technique technique)
{
    return tr(wordsFor(technique).about);
}

} // namespace crosshatch::internal
