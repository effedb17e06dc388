#include "ui/widgets/files/file_dialogs.h"

#include "ui/model/document/document.h"

#include <QFileDialog>

namespace crosshatch::internal {

QString FileDialogs::suggestedPath(const Document& document, const QString& folder,
                                   const QString& pattern, const QString& extension)
{
    const QString& path = document.file().path;
    return QDir(path.isEmpty() ? folder : QFileInfo(path).path())
        .filePath(pattern.arg(QFileInfo(document.name()).completeBaseName()) + u'.' + extension);
}

QString FileDialogs::chooseSource(QWidget* window, const QString& title, const QString& folder)
{
    //: Keep the lists in brackets as they are.
    const QStringList kinds{
        tr("Puzzle files (*.sdm *.sdk *.sdx *.ss *.opensudoku *.txt *.csv *.tsv)"),
        tr("All files (*)")};
    return QFileDialog::getOpenFileName(window, title, folder, kinds.join(";;"));
}

std::optional<FileDialogs::Target> FileDialogs::chooseTarget(QWidget* window, const QString& title,
                                                             const QString& suggestion,
                                                             const QList<Format>& formats)
{
    // Both are in the order of Format.
    const QStringList extensions{"sdm", "sdk", "ss", "txt"};
    const QStringList names{tr("Puzzle list"), tr("SadMan Sudoku"), tr("Simple Sudoku"),
                            tr("Pencil-mark grid")};
    QStringList kinds;
    for (Format format : formats)
        kinds << QStringLiteral("%1 (*.%2)")
                     .arg(names[static_cast<int>(format)], extensions[static_cast<int>(format)]);

    QFileDialog dialog(window, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(kinds);
    Format chosen = formats.front();
    const auto choose = [&](const QString& kind) {
        chosen = formats.value(kinds.indexOf(kind), chosen);
        dialog.setDefaultSuffix(extensions[static_cast<int>(chosen)]);
    };
    const QString firstKind =
        kinds.value(formats.indexOf(formatNamedBy(suggestion).value_or(chosen)), kinds.front());
    dialog.selectNameFilter(firstKind);
    choose(firstKind);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, choose);
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString path = dialog.selectedFiles().constFirst();
    return Target{path, formatNamedBy(path).value_or(chosen)};
}

void FileDialogs::prepareQuestion(QMessageBox& box, const QString& text, const QString& detail)
{
    box.setIcon(QMessageBox::Warning);
    box.setWindowTitle(QStringLiteral("Crosshatch"));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setInformativeText(detail);
}

} // namespace crosshatch::internal
