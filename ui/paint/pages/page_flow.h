#pragma once

#include "ui/paint/pages/page.h"

#include <QCoreApplication>

#include <functional>
#include <stop_token>

namespace crosshatch::internal {

/// In the dots of a Page.
inline constexpr double millimetre = 300 / 25.4;
inline constexpr double printGap = 8 * millimetre;

/// Takes the next page and how much of the whole is done. False means "no more".
using PageSink = std::function<bool(Page page, int percent)>;

/// The page being filled from the top, and the count of those before it.
class PageFlow {
    Q_DECLARE_TR_FUNCTIONS(PageFlow)

public:
    /// `parts` is what partsDone will come to.
    PageFlow(QSizeF size, const PageSink& sink, std::stop_token token, std::size_t parts);

    /// Without the footer.
    QSizeF room() const;
    /// Each says whether to go on.
    bool turn();
    bool makeRoomFor(double height)
    {
        return top == 0 || top + height <= room().height() || turn();
    }
    bool finishPage() { return top == 0 || turn(); }

    Page page;
    /// Where the free part of the page starts.
    double top = 0;
    std::stop_token stop;
    std::size_t partsDone = 0;

private:
    const PageSink& m_sink;
    std::size_t m_parts;
    int m_number = 0;
};

} // namespace crosshatch::internal
