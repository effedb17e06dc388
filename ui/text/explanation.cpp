#include "ui/text/explanation.h"

#include "ui/text/chain_sentences.h"
#include "ui/text/colouring_sentences.h"
#include "ui/text/net_sentences.h"
#include "ui/text/single_sentences.h"
#include "ui/text/subset_sentences.h"
#include "ui/text/uniqueness_sentences.h"
#include "ui/text/wing_sentences.h"

namespace crosshatch::internal {

std::vector<Sentence> Explanation::paragraphs() const
{
    std::vector<Sentence> all{opening};
    for (const Reason& reason : reasons)
        all.push_back(reason.sentence);
    if (!conclusion.isEmpty())
        all.push_back(conclusion);
    return all;
}

Sentence Explanation::paragraph() const
{
    Sentence whole;
    for (const Sentence& part : paragraphs())
        whole += part;
    return whole;
}

int Explanation::wordCount() const
{
    return Sentence("{title}", {{"title", title}}).wordCount() + paragraph().wordCount();
}

Explanation explain(const Step& step, const Board& board, std::span<const Step> earlier)
{
    switch (step.technique) {
    case Technique::Pointing:
    case Technique::Claiming:
        return SubsetSentences::intersection(step);
    case Technique::NakedPair:
    case Technique::NakedTriple:
    case Technique::NakedQuad:
        return SubsetSentences::nakedSubset(step);
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
    case Technique::HiddenQuad:
        return SubsetSentences::hiddenSubset(step);
    case Technique::XWing:
    case Technique::Swordfish:
    case Technique::Jellyfish:
    case Technique::FinnedFish:
        return SubsetSentences::fish(step);
    case Technique::SueDeCoq:
        return SubsetSentences::sueDeCoq(step);
    case Technique::XyWing:
    case Technique::XyzWing:
        return WingSentences::pivotWing(step);
    case Technique::WWing:
        return WingSentences::wWing(step);
    case Technique::UniqueRectangle:
    case Technique::HiddenRectangle:
    case Technique::AvoidableRectangle:
        return UniquenessSentences::rectangle(step);
    case Technique::BugPlusOne:
        return UniquenessSentences::bug(step);
    case Technique::SimpleColouring:
        return ColouringSentences::simpleColouring(step);
    case Technique::RemotePair:
        return ColouringSentences::remotePair(step);
    case Technique::Skyscraper:
    case Technique::TwoStringKite:
    case Technique::TurbotFish:
    case Technique::EmptyRectangle:
    case Technique::XChain:
    case Technique::XyChain:
    case Technique::Aic:
    case Technique::AlsXz:
    case Technique::AlsXyWing:
    case Technique::AlsChain:
        return ChainSentences::chain(step, board);
    case Technique::ForcingChain:
        return ChainSentences::forcingChain(step);
    case Technique::ForcingNet:
        return NetSentences::explain(step);
    case Technique::HiddenSingle:
    case Technique::NakedSingle:
    case Technique::Contradiction:
        return SingleSentences::explain(step, board, earlier);
    }
    Q_UNREACHABLE();
}

Explanation explainLine(const Step& line, const Board& board, const Step&, int,
                        std::span<const Step> earlier)
{
    return explain(line, board, earlier);
}

} // namespace crosshatch::internal
