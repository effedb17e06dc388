#pragma once

#include "ui/io/document_reader.h"

namespace crosshatch::internal {

/// Reads what a web page shows, and then what else its source holds.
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
