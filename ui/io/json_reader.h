#pragma once

#include "core/format/nested_values.h"
#include "core/format/text_reader.h"
#include "ui/io/document_reader.h"

class QJsonValue;

namespace crosshatch::internal {

/// JSON, or several JSON values one after another, of any length. Qt's parser takes a whole
/// document, sorts its keys and keeps no line numbers. So the input is cut at commas into batches,
/// each closed and reopened to be a document of its own, with its keys numbered.
///
/// Much that starts with a bracket is not JSON. That goes to `text` after all.
class JsonReader final : public DocumentReader {
public:
    /// The input starts with a byte order mark of `markBytes`.
    JsonReader(RecordSink& sink, TextReader& text, int markBytes);

    void feed(std::string_view bytes) override;
    void finish() override;
    void pause() override;

    bool isText() const { return m_isText; }

private:
    /// These three return false for what is not JSON.
    bool scan(char character);
    bool scanStructure(char character);
    bool parseBatch();

    void startBatch();
    void reject();
    void walk(const QJsonValue& value);
    void addString(std::string_view text, LineNumber line);
    void closePending();
    LineNumber nextLine();

    TextReader& m_text;
    NestedValues m_values;
    bool m_isText = false;
    std::size_t m_markBytes;

    /// The brackets that are open, within one that holds all the top-level values.
    std::string m_open = "[";
    char m_previous = '[';
    bool m_isInString = false;
    bool m_isEscaped = false;
    bool m_isAfterCr = false;
    int m_digitsInRow = 0;
    LineNumber m_line = 1;

    /// The batch as it came, and where it starts.
    std::string m_raw;
    std::uint64_t m_rawOffset = 0;
    LineNumber m_rawLine = 1;
    /// The batch as Qt gets it, and how many of its brackets an earlier one has opened.
    std::string m_batch;
    std::size_t m_reopened = 0;
    int m_keys = 0;
    /// Where the batch could have been cut last, and what was open there.
    std::size_t m_lastComma = 0;
    std::string m_openAtLastComma;
    /// The line of each opening bracket and each string that is no key.
    std::vector<LineNumber> m_lines;

    /// While a batch is walked.
    std::size_t m_nextLine = 0;
    std::size_t m_opensToSkip = 0;
    std::size_t m_pendingCloses = 0;
};

} // namespace crosshatch::internal
