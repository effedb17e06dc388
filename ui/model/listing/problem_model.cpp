#include "ui/model/listing/problem_model.h"

#include "ui/model/collection/item_text.h"
#include "ui/model/files/block_reader.h"

namespace crosshatch::internal {

ProblemModel::ProblemModel(Document& document, QObject* parent)
    : RowModel(parent)
    , m_document(document)
{
    const auto update = [this] { showRows(m_document.collection().problemCount()); };
    for (auto signal : {&Document::replaced, &Document::rearranged, &Document::extended})
        connect(&document, signal, this, update);
    update();
}

int ProblemModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1;
}

QVariant ProblemModel::data(const QModelIndex& cell, int role) const
{
    const Collection& collection = m_document.collection();
    if (!cell.isValid() || cell.row() >= collection.problemCount())
        return {};
    const ItemView problem = collection.problem(cell.row());
    constexpr int shownCharacters = 120;
    switch (role) {
    case Qt::DisplayRole:
        return describeProblem(problem.error());
    case Qt::ToolTipRole:
        return "<p>" + describeProblem(problem.error()).toHtmlEscaped() + "</p>";
    case Qt::AccessibleDescriptionRole:
    case textRole:
        return readableText(problem, collection.style(), shownCharacters).simplified();
    default:
        return {};
    }
}

} // namespace crosshatch::internal
