#pragma once

#include "ui/io/document_reader.h"

namespace crosshatch::internal {

/// Reads what a web page shows or, if that holds no puzzle, its source.
class HtmlReader final : public DocumentReader {
public:
    explicit HtmlReader(RecordSink& sink)
        : DocumentReader(sink)
    {
    }

    void feed(std::string_view bytes) override;
    void finish() override;

private:
    std::string m_source;
};

} // namespace crosshatch::internal
