#pragma once

#include "core/format/cell_text.h"

// The words by which files say what their values are: keys, headings and names of functions.

namespace crosshatch::internal::vocabulary {

constexpr bool spellsBlank(std::string_view value)
{
    return isOneOf(value, {"-1", "null", "none", "nil", "nan", "np.nan", "na", "<na>", "undefined",
                           "nothing", "missing"});
}

constexpr bool namesPuzzle(std::string_view column)
{
    return isOneOf(column, {"puzzle", "puzzles", "quiz", "quizzes", "question", "problem"});
}

constexpr bool namesTitle(std::string_view key)
{
    // The last two are German and Spanish.
    return isOneOf(key, {"title", "name", "label", "caption", "titel", "t\x80tulo"});
}

constexpr bool mentionsSolution(std::string_view label)
{
    // The last two are German and Spanish. A tidied line has \x80 for any accented letter.
    return mentions(label, {"solution", "answer", "solved", "l\x80sung", "soluci"});
}

constexpr bool mentionsSeveralSolutions(std::string_view label)
{
    return mentions(label, {"solutions", "answers"});
}

/// Its value may have nine digits without being a row.
constexpr bool namesSerialNumber(std::string_view key)
{
    return mentions(key, {"id", "seed", "time"});
}

/// Its value may have the shape of a grid without being one.
constexpr bool namesPlayersNotes(std::string_view key)
{
    return isOneOf(key,
                   {"notes", "candidates", "pencilmarks", "marks", "earmarks", "moves", "history"});
}

// Variants: a rule that is switched on, a list of what a rule needs, or a kind given by name.

constexpr bool namesVariantRule(std::string_view key)
{
    return isOneOf(
        key, {"diagonal", "diagonal+", "diagonal-", "antiknight", "antiking", "nonconsecutive"});
}

constexpr bool namesVariantParts(std::string_view key)
{
    return isOneOf(key,
                   {"cages", "killercage", "regions", "thermometer", "thermos", "arrow", "arrows"});
}

constexpr bool declaresVariant(std::string_view key, std::string_view value)
{
    return isOneOf(key, {"variant", "type"}) && mentions(value, {"killer", "jigsaw", "diagonal"});
}

// The functions of R, which fills a matrix column by column unless it is told otherwise.

constexpr bool shapesVector(std::string_view function)
{
    return isOneOf(function, {"matrix", "structure", "array"});
}

constexpr bool makesMatrix(std::string_view function)
{
    return shapesVector(function) || isOneOf(function, {"rbind", "cbind"});
}

// The members of an object that describes one cell.

constexpr bool namesCellValue(std::string_view key)
{
    return isOneOf(key, {"value", "val", "digit"});
}

constexpr bool namesRow(std::string_view key)
{
    return isOneOf(key, {"row", "r", "y"});
}

constexpr bool namesColumn(std::string_view key)
{
    return isOneOf(key, {"column", "col", "c", "x"});
}

constexpr bool namesCellNotes(std::string_view key)
{
    return mentions(key, {"marks", "notes", "candidates"});
}

constexpr bool flagsClue(std::string_view key)
{
    return mentions(key,
                    {"fixed", "given", "clue", "readonly", "prefilled", "initial", "original"});
}

constexpr bool flagsEntry(std::string_view key)
{
    return mentions(key, {"editable"});
}

constexpr bool flagsHidden(std::string_view key)
{
    return mentions(key, {"hidden", "masked", "blank", "empty", "invisible"});
}

constexpr bool flagsShown(std::string_view key)
{
    return mentions(key, {"visible", "revealed", "shown"});
}

} // namespace crosshatch::internal::vocabulary
