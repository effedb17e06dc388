#include "ui/text/explanation.h"

#include "ui/text/single_sentences.h"

#include <array>

namespace crosshatch::internal {

Sentence Explanation::paragraph() const
{
    Sentence whole = opening;
    for (const Sentence& reason : reasons)
        whole += reason;
    return whole += conclusion;
}

Explanation explain(const Step& step, const Board& board, std::span<const Step> earlier)
{
    return SingleSentences::explain(step, board, earlier);
}

Ink inkOf(Role role)
{
    static constexpr std::array inks{Ink::Focus, Ink::Witness, Ink::Removed, Ink::Base,
                                     Ink::Cover, Ink::Extra,   Ink::Set};
    return inks.at(static_cast<int>(role));
}

} // namespace crosshatch::internal
