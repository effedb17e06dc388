#pragma once

#include <QSettings>

namespace crosshatch::internal {

/// A stored preference: its key, and its value until the user chooses another.
template <typename T>
struct Setting {
    const char* key;
    T fallback{};
};

/// The user's preferences, in one versioned INI file.
class Settings {
public:
    /// Where the program keeps its settings.
    static QString defaultPath();

    /// A damaged file is renamed to end in `.damaged`, and the fallbacks apply.
    explicit Settings(const QString& path = defaultPath());

    /// The fallback if the stored value is missing or of the wrong type.
    template <typename T>
    T get(const Setting<T>& setting) const
    {
        QVariant stored = m_store.value(setting.key);
        return stored.convert(QMetaType::fromType<T>()) ? stored.value<T>() : setting.fallback;
    }

    template <typename T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value)
    {
        m_store.setValue(setting.key, value);
    }

    template <typename T>
    void remove(const Setting<T>& setting)
    {
        m_store.remove(setting.key);
    }

private:
    QSettings m_store;
};

} // namespace crosshatch::internal
