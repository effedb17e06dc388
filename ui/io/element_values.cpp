#include "ui/io/element_values.h"

#include "core/format/nested_values.h"

#include <QXmlStreamReader>

namespace crosshatch::internal {
namespace {

void addXmlText(NestedValues& values, QStringView text, LineNumber line)
{
    const std::string bytes = text.trimmed().toString().toStdString();
    const RawLine raw{.bytes = bytes, .number = line};
    const TidyLine tidy(raw);
    values.addString(tidy, tidy.text());
}

} // namespace

std::vector<Record> recordsOfElements(std::string_view xml)
{
    AllRecords records;
    NestedValues values(records);
    QXmlStreamReader reader(QByteArray(xml.data(), std::ssize(xml)));
    // The text of the innermost element, for as long as it has no child.
    std::optional<QString> leafText;
    // Entities that a document declares for itself could expand without bound.
    while (reader.readNext() != QXmlStreamReader::Invalid && !reader.isEndDocument()
           && reader.entityDeclarations().isEmpty() && values.depth() < maxNesting) {
        if (reader.isStartElement()) {
            values.open('[', reader.lineNumber());
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                values.setKey(attribute.name().toString().toStdString());
                addXmlText(values, attribute.value(), reader.lineNumber());
            }
            leafText.emplace();
        } else if (reader.isCharacters() && leafText) {
            *leafText += reader.text();
        } else if (reader.isEndElement()) {
            if (leafText && (!leafText->isEmpty() || !values.hasCellValue())) {
                values.setKey("value");
                addXmlText(values, *leafText, reader.lineNumber());
            }
            leafText.reset();
            values.close();
        }
    }
    values.finish();
    return reader.isEndDocument() ? std::move(records.found) : std::vector<Record>();
}

} // namespace crosshatch::internal
