#include "app/cli/answers.h"
#include "app/cli/step_json.h"
#include "app/cli/subcommands.h"
#include "core/techniques/pattern.h"
#include "ui/text/explanation.h"
#include "ui/text/review_sentences.h"

namespace crosshatch::internal {
namespace {

QString reviewText(const Review& review, const Board& board)
{
    Sentence text = ReviewSentences::verdict(review);
    if (!review.fault)
        text += explain(review.step, board).paragraph();
    return text.text();
}

std::string verifyJson(const WrittenChain& chain, const Position& position)
{
    const Board board(position);
    const Review review = reviewChain(board, chain);
    QJsonObject json{{"valid", !review.fault},
                     {"text", reviewText(review, board)},
                     {"place", triplesJson(review.placed)},
                     {"remove", triplesJson(candidatesIn(board, review.removed))}};
    if (review.link > 0)
        json["link"] = review.link;
    return jsonLine(json);
}

std::string verifyText(const WrittenChain& chain, const Position& position)
{
    const Board board(position);
    return board.grid().toSdm() + '\n' + reviewText(reviewChain(board, chain), board).toStdString()
           + '\n';
}

} // namespace

Usage VerifyCommand::usage()
{
    return {.summary = tr("Check a chain in Eureka notation against each position."),
            .details = tr("Entries and candidates in the input count, and the solution is not "
                          "used. A chain that does not hold is an answer like any other, with "
                          "status 0."),
            .example = '"' + QString(exampleChain) + "\" position.sdx",
            .options = {{"json", tr("Print one JSON object a position.")}},
            .operand = "CHAIN",
            .reasonsFromMarks = true};
}

void VerifyCommand::run(Invocation& invocation)
{
    const auto read = readEureka(invocation.operand().toStdU16String());
    if (const auto* unreadable = std::get_if<Unreadable>(&read))
        throw CommandError{ReviewSentences::unreadable(*unreadable, invocation.operand())};
    if (invocation.isSet("json"))
        answerInJson(invocation, std::bind_front(verifyJson, std::get<WrittenChain>(read)));
    else
        answerInParagraphs(invocation, std::bind_front(verifyText, std::get<WrittenChain>(read)));
}

} // namespace crosshatch::internal
