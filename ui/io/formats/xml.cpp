#include "ui/io/formats/loose_text.h"
#include "ui/io/formats/xml_tokens.h"

namespace crosshatch::internal {
namespace {

constexpr Characters xmlSpace(" \t\r\n");

/// All that comes before the first tag that has a name.
std::string_view prologueOf(const Head& head)
{
    const auto isTag = [](char first, char second) { return first == '<' && isLetter(second); };
    return {head.text.begin(), std::ranges::adjacent_find(head.text, isTag)};
}

/// An element is a list, its attributes are members, and one with nothing but text is a value.
class ElementTree {
public:
    explicit ElementTree(TreeReader& tree)
        : m_tree(tree)
    {
    }

    void start(const XmlTokens& token)
    {
        if (m_place == Place::InLeaf)
            m_tree.open('[', m_line);
        addText(false);
        m_line = token.extent.line;
        // Only a name that means something is a key. The others may be those of a list's items.
        const std::string name = token.name().toString().toStdString();
        const Meaning meaning = meaningOf(name);
        m_hasKey = meaning >= Meaning::Solution && meaning <= Meaning::Kind;
        if (m_hasKey)
            m_tree.setKey(name);
        const QXmlStreamAttributes attributes = token.xml.attributes();
        m_place = attributes.isEmpty() ? Place::InLeaf : Place::InOpenLeaf;
        if (m_place == Place::InOpenLeaf && m_tree.open('[', m_line))
            for (const QXmlStreamAttribute& attribute : attributes) {
                m_tree.setKey(attribute.name().toString().toStdString());
                m_tree.addText(attribute.value().toString().toStdString(), m_line);
            }
    }

    void end()
    {
        const bool isValue = m_place == Place::InOpenLeaf
                             && (!trimmed().empty() || !m_tree.path().back().hasValueKey);
        if (isValue)
            m_tree.setKey("value");
        // Unlike an item of a list, a date or an id of about nine digits is no damaged row.
        const std::size_t cells = joinedCells(trimmed()).size();
        if (m_place == Place::InLeaf && !m_hasKey && cells >= shortestDamagedRow
            && cells <= longestDamagedRow && cells != 9)
            m_tree.setKey("text");
        addText(isValue || m_place == Place::InLeaf);
        if (std::exchange(m_place, Place::InParent) != Place::InLeaf)
            m_tree.close();
    }

    std::string_view trimmed() const { return xmlSpace.trim(text); }

    /// Since the last tag.
    std::string text;

private:
    /// An element opens in the tree only once it has attributes or children.
    enum class Place : std::uint8_t { InParent, InLeaf, InOpenLeaf };

    void addText(bool evenIfEmpty)
    {
        // Between lines, spaces may be blanks.
        if (evenIfEmpty || !trimmed().empty())
            m_tree.addText(mentions(trimmed(), {"\n"}) ? text : trimmed(), m_line);
        text.clear();
    }

    TreeReader& m_tree;
    Place m_place = Place::InParent;
    LineNumber m_line = 1;
    bool m_hasKey = false;
};

} // namespace

/// Text may start with a tag too, so all of the head must parse.
bool isXml(const Head& head)
{
    if (!xmlSpace.trim(head.text).starts_with('<'))
        return false;
    const std::string_view prologue = prologueOf(head);
    // So much text after the last tag is more likely a list below a title in angle brackets.
    constexpr std::size_t longestText = 8192;
    if (head.text.size() - head.text.rfind('>') > longestText
        || !recordsInLooseText(prologue).empty())
        return false;
    ByteSource source(head.text);
    TextStyle style;
    XmlTokens tokens(source, style, prologue);
    while (tokens.next()) {
    }
    const bool goesOn =
        !head.isWhole && tokens.xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
    return prologue.size() < head.text.size() && (goesOn || !source.fault());
}

void readXml(InputFile& file)
{
    LooseText findings(file.source, file);
    ElementTree elements(findings.tree());
    bool isDrawing = false;
    int drawnDigits = 0;
    for (XmlTokens token(file.source, file.style, prologueOf(file.head)); token.next();) {
        isDrawing = isDrawing || token.starts(u"svg");
        if (token.xml.isComment() && token.xml.text().size() >= Cell::count) {
            findings.tree().addText(token.xml.text().toString().toStdString(), token.extent.line);
        } else if (token.xml.isCharacters()) {
            elements.text += token.xml.text().toString().toStdString();
        } else if (isDrawing && elements.trimmed().size() < Cell::count) {
            // Where the digits of a drawing lie is not worked out.
            drawnDigits += elements.trimmed().size() == 1 ? 1 : 0;
            elements.text.clear();
        } else if (token.xml.isStartElement()) {
            elements.start(token);
        } else if (token.xml.isEndElement()) {
            elements.end();
        }
    }
    findings.finish();
    if (drawnDigits >= fewestCluesOfAnyPuzzle && findings.tree().finds() == 0)
        file.add(recordAt({}, ParseError{.kind = ParseError::Kind::UnreadGrid}));
}

} // namespace crosshatch::internal
