#include "app/cli/answers.h"

#include "app/cli/ordered_jobs.h"
#include "ui/text/file_sentences.h"

#include <QJsonDocument>

namespace crosshatch::internal {
namespace {

/// Gathers records into batches, and makes a job of each.
class Answerer final : public InputSink {
public:
    Answerer(Invocation& invocation, const Answers& answers)
        : m_answers(answers)
        , m_output(invocation.output())
        , m_console(invocation.console())
        // One slow puzzle must not leave the other threads idle behind it.
        , m_jobs(answers.threads, std::max<std::size_t>(4, 512 / answers.batchSize))
    {
    }

    void add(const Record& record) override
    {
        m_batch.push_back(record);
        if (m_batch.size() >= m_answers.batchSize)
            flush();
    }

    void addRun(const SdmRun& run) override
    {
        // A few lines between titles or bad lines are not worth a job of their own.
        if (!m_answers.cleanLines || run.size() < 16) {
            InputSink::addRun(run);
            return;
        }
        flush();
        const std::size_t batchBytes = m_answers.batchSize * run.stride;
        for (std::size_t at = 0; at < run.bytes.size(); at += batchBytes) {
            const std::string_view lines = run.bytes.substr(at, batchBytes);
            m_jobs.submit([this, bytes = std::string(lines), stride = run.stride,
                           reached = run.offset + at + lines.size()] {
                const SdmRun part{.bytes = bytes, .stride = stride};
                return deliveryOf(m_answers.cleanLines(part), part.size(), reached);
            });
        }
    }

    void flush() override
    {
        if (m_batch.empty())
            return;
        m_jobs.submit([this, batch = std::exchange(m_batch, {})] {
            std::string text;
            for (const Record& record : batch)
                text += answer(record);
            return deliveryOf(std::move(text), batch.size(), batch.back().span.end);
        });
    }

    void finish() { m_jobs.finish(); }

private:
    std::string answer(const Record& record) const
    {
        if (const Position* position = record.position())
            return m_answers.puzzle(*position);
        return m_answers.badRecord ? m_answers.badRecord(*record.error()) : std::string();
    }

    OrderedJobs::Delivery deliveryOf(std::string answers, std::size_t count, std::uint64_t reached)
    {
        return [this, text = std::move(answers), count, reached] {
            m_output.write(text);
            m_console.advance(count, reached);
        };
    }

    const Answers& m_answers;
    Output& m_output;
    Console& m_console;
    std::vector<Record> m_batch;
    OrderedJobs m_jobs;
};

} // namespace

void answerEach(Invocation& invocation, const Answers& answers)
{
    Answerer answerer(invocation, answers);
    invocation.read(answerer);
    answerer.finish();
}

std::string invalidLine(const ParseError& /*error*/)
{
    return "Invalid\n";
}

std::string jsonErrorLine(const ParseError& error)
{
    return jsonLine({{"error", FileSentences::cause(error)}, {"line", qint64{error.line}}});
}

std::string jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

} // namespace crosshatch::internal
