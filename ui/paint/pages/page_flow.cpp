#include "ui/paint/pages/page_flow.h"

#include <utility>

namespace crosshatch::internal {
namespace {

constexpr double footerRoom = 7 * millimetre;

} // namespace

PageFlow::PageFlow(QSizeF size, const PageSink& sink, std::stop_token token, std::size_t parts)
    : page{.size = size}
    , stop(std::move(token))
    , m_sink(sink)
    , m_parts(parts)
{
}

QSizeF PageFlow::room() const
{
    return page.size - QSizeF(0, footerRoom);
}

bool PageFlow::turn()
{
    page.texts.push_back(
        {{0, room().height() + footerRoom / 3},
         room().width(),
         {},
         {Sentence(tr("Page {number}"), {{"number", QString::number(++m_number)}})},
         32});
    top = 0;
    const auto percent = static_cast<int>(100 * partsDone / m_parts);
    return !stop.stop_requested() && m_sink(std::exchange(page, {.size = page.size}), percent);
}

} // namespace crosshatch::internal
