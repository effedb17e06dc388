#pragma once

#include "ui/paint/theme.h"

class QTextDocument;

namespace crosshatch::internal {

/// Replaces the document's content, one paragraph a sentence. Inked words are bold as well, so that
/// they stand out without colour. Nothing is parsed as markup.
void writeSentences(QTextDocument& document, const std::vector<Sentence>& paragraphs,
                    const Theme& theme, const QString& heading = {});

} // namespace crosshatch::internal
