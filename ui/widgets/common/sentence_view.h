#pragma once

#include "ui/text/sentence.h"

#include <QTextEdit>

#include <optional>

namespace crosshatch::internal {

/// Shows sentences in the colours of the picture. Their text is never parsed as markup.
class SentenceView : public QTextEdit {
    Q_OBJECT

public:
    /// Relative to the usual size of text.
    static constexpr double fontScale = 1.1;

    explicit SentenceView(QWidget* parent = nullptr);

    /// One paragraph each. If they only add to those shown or take some off, the view follows their
    /// end.
    void setParagraphs(const std::vector<Sentence>& paragraphs);
    /// Sets one paragraph off, and dims all others but the first.
    void lightParagraph(std::optional<int> paragraph);

    /// While it hugs them, it is no taller than its sentences, so that what follows is next to
    /// them.
    void setHugsText(bool hugs);

    QSize minimumSizeHint() const override;
    /// It scrolls, and so asks for no more than its least.
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    /// The mouse is over a paragraph, and perhaps over a name in it, or over nothing.
    void pointed(std::optional<int> paragraph, const crosshatch::internal::Subject& name);

protected:
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    /// Tells what is at this position of the viewport.
    void pointAt(QPoint position);

private:
    void write();
    void paintLight();
    void limitHeight();

    std::vector<Sentence> m_paragraphs;
    std::optional<int> m_lit;
    bool m_hugsText = false;
};

} // namespace crosshatch::internal
