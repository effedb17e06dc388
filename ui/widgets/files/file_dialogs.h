#pragma once

#include "core/format/writer.h"

#include <QCoreApplication>
#include <QMessageBox>

#include <optional>

namespace crosshatch::internal {

class Document;

/// The questions that come with files. Each returns nothing, or an empty path, if cancelled.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    /// A path beside the document's file, or else in `folder`. `pattern` has a slot for its stem.
    static QString suggestedPath(const Document& document, const QString& folder,
                                 const QString& pattern, const QString& extension);
    struct Target {
        QString path;
        /// What the extension names, or else the chosen kind of file.
        Format format;
    };

    static QString chooseSource(QWidget* window, const QString& title, const QString& folder);
    /// A name without an extension gets that of the chosen kind of file.
    static std::optional<Target> chooseTarget(QWidget* window, const QString& title,
                                              const QString& suggestion,
                                              const QList<Format>& formats);

    /// Shows `text` as it is, whatever a file's name may hold.
    static void prepareQuestion(QMessageBox& box, const QString& text, const QString& detail);
};

} // namespace crosshatch::internal
