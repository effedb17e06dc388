#pragma once

#include "ui/model/document/document.h"
#include "ui/model/listing/row_model.h"

namespace crosshatch::internal {

/// The lines of a document that could not be read, each as its number and cause.
class ProblemModel : public RowModel {
    Q_OBJECT

public:
    /// The start of the line's own text.
    static constexpr int textRole = Qt::UserRole;

    explicit ProblemModel(Document& document, QObject* parent = nullptr);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;

private:
    Document& m_document;
};

} // namespace crosshatch::internal
