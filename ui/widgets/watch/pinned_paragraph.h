#pragma once

#include "ui/widgets/common/sentence_view.h"

namespace crosshatch::internal {

/// A paragraph that lies over the top or the bottom of a scrolling text, in place of one that is
/// out of sight.
class PinnedParagraph : public SentenceView {
    Q_OBJECT

public:
    PinnedParagraph(SentenceView& text, Qt::AlignmentFlag edge, const char* name);

    /// Returns the height that it covers. Without words, it is hidden.
    int pin(const Sentence& words);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const SentenceView& m_text;
    Qt::AlignmentFlag m_edge;
};

} // namespace crosshatch::internal
