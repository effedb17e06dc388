#include "ui/widgets/board/typed_digit.h"

#include <algorithm>
#include <array>

namespace crosshatch::internal {
namespace {

/// With Num Lock on, Shift turns the keypad's digits into the keys printed below them.
std::optional<int> shiftedKeypadValue(int key)
{
    static constexpr std::array keys{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                     Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                     Qt::Key_Up,     Qt::Key_PageUp};
    const auto* found = std::find(keys.begin(), keys.end(), key);
    if (found != keys.end())
        return static_cast<int>(found - keys.begin());
    return key == Qt::Key_Delete ? std::optional(0) : std::nullopt;
}

} // namespace

std::optional<int> typedValue(QChar character)
{
    if (character.isDigit())
        return character.digitValue();
    // The comma is the keypad's point on many layouts; the last three are East Asian forms.
    if (QStringView(u"., \u3000\uff0e\u3002").contains(character))
        return 0;
    return std::nullopt;
}

std::optional<int> typedValue(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (event.modifiers() == (Qt::ShiftModifier | Qt::KeypadModifier))
        if (const std::optional<int> value = shiftedKeypadValue(event.key()))
            return value;
    return event.text().size() == 1 ? typedValue(event.text().front()) : std::nullopt;
}

bool isNoteKey(const QKeyEvent& event)
{
    return event.modifiers().testFlag(Qt::ControlModifier) && event.key() >= Qt::Key_1
           && event.key() <= Qt::Key_9;
}

} // namespace crosshatch::internal
