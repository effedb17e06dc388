#pragma once

#include "ui/text/sentence.h"

#include <QTextEdit>

namespace crosshatch::internal {

/// Shows sentences in the colours of the picture. Their text is never parsed as markup.
class SentenceView : public QTextEdit {
public:
    explicit SentenceView(QWidget* parent = nullptr);

    /// One paragraph each. If they only add to those shown, the view follows them down.
    void setParagraphs(const std::vector<Sentence>& paragraphs);

    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    std::vector<Sentence> m_paragraphs;
};

} // namespace crosshatch::internal
