#pragma once

#include "ui/text/language.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/window/main_window.h"

#include <QTemporaryDir>

namespace crosshatch::internal {

/// A shown, active main window with settings of its own, worked by key and mouse events.
class WindowDriver {
public:
    /// With a `home`, it shares settings and progress with other drivers.
    explicit WindowDriver(const QString& home = {}, const QString& language = "en");

    MainWindow& window() { return m_window; }
    /// The size that the window chose for itself.
    QSize openingSize() const { return m_openingSize; }
    Workbench& bench() { return m_window.bench(); }
    Playback& playback() { return bench().playback(); }
    BoardView& board() { return child<BoardView>(); }
    const BoardState& shown() { return child<BoardModel>().state(); }
    std::string clues() { return m_window.document().puzzle().clues.toSdm(); }

    /// Ends the test program if there is none.
    template <typename T>
    T& child(const char* name = nullptr)
    {
        T* found = m_window.findChild<T*>(name);
        if (found == nullptr)
            qFatal("The window has no %s %s", T::staticMetaObject.className(), name);
        return *found;
    }
    /// Of a label or a text view.
    QString text(const char* name);

    /// Whether a widget of that name can be seen. It may not have been made yet.
    bool shows(const char* name);

    void type(std::string_view keys);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, const QString& text = {});
    void click(const char* name);
    void click(Cell cell);
    void trigger(const char* action);
    /// Types the name of a filter in the list's field, and presses Enter.
    void filter(const QString& name);
    /// Waits until the steps of the puzzle shown are known.
    void awaitSteps();

private:
    QTemporaryDir m_folder;
    QDir m_home;
    Translations m_translations;
    Settings m_settings{m_home.filePath("settings.ini")};
    ProgressStore m_progress{m_home.filePath("progress")};
    MainWindow m_window{m_settings, m_progress};
    QSize m_openingSize;
};

} // namespace crosshatch::internal
