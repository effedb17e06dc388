#pragma once

#include "core/format/record_sink.h"

namespace crosshatch::internal {

/// Reads a kind of input that needs a library: JSON, XML, HTML or an archive.
class DocumentReader {
public:
    DocumentReader(const DocumentReader&) = delete;
    DocumentReader& operator=(const DocumentReader&) = delete;
    virtual ~DocumentReader() = default;

    /// Neither is called once the reader has given up.
    virtual void feed(std::string_view bytes) = 0;
    virtual void finish() = 0;
    virtual void pause() {}

    bool hasGivenUp() const { return m_hasGivenUp; }

protected:
    explicit DocumentReader(RecordSink& sink)
        : m_sink(sink)
    {
    }

    RecordSink& sink() const { return m_sink; }
    void stop() { m_hasGivenUp = true; }
    void giveUp(const ParseError& error)
    {
        stop();
        m_sink.add({.content = error, .layout = Layout::Embedded, .line = error.line});
    }

private:
    RecordSink& m_sink;
    bool m_hasGivenUp = false;
};

} // namespace crosshatch::internal
