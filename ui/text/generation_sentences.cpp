#include "ui/text/generation_sentences.h"

#include "core/catalogue/catalogue.h"
#include "ui/text/phrases.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"

#include <QLocale>

namespace crosshatch::internal {

QString GenerationSentences::impossible(const Recipe& recipe)
{
    if (recipe.hasPossibleTechnique()) {
        const MinuteRange range = recipe.possibleMinutes();
        if (range.least > range.most)
            return tr("An extreme puzzle takes over %1 minutes, and cannot be made to a time.")
                .arg(longestToldMinutes);
        return tr("Such puzzles can be made to take from %1 to %2 minutes.")
            .arg(range.least)
            .arg(range.most);
    }
    if (isExotic(*recipe.technique))
        //: %1 is a technique. --position is not translated.
        return tr("“%1” is not on the rating scale, so it is no puzzle's hardest technique. With "
                  "--position you get positions in which it applies.")
            .arg(TechniqueText::name(*recipe.technique));
    if (recipe.isGentle())
        //: %1 is a technique
        return tr("A gentle puzzle, which is an easy one with %2 clues or more, needs only "
                  "cross-hatching, and never “%1”.")
            .arg(TechniqueText::name(*recipe.technique), QString::number(fewestGentleClues));
    QStringList levels;
    for (Level level : levelsOf(*recipe.technique))
        levels << RatingNames::level(level);
    //: %1 is a technique; %2 and %3 are levels
    return tr("A puzzle whose hardest technique is “%1” is rated %2, never %3.")
        .arg(TechniqueText::name(*recipe.technique), Phrase::oneOf(levels),
             RatingNames::level(*recipe.level));
}

QString GenerationSentences::tooRare(const GenerationRequest& request, int found)
{
    if (found == 0)
        return tr("Such puzzles are too rare: a long search found none.");
    return tr("Such puzzles are too rare: a long search found only %1 of %2.")
        .arg(QLocale().toString(found), QLocale().toString(request.count));
}

} // namespace crosshatch::internal
