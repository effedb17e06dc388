#pragma once

#include "ui/model/listing/problem_model.h"

#include <QWidget>

class QLabel;

namespace crosshatch::internal {

class RowTable;

/// The lines that could not be read, each a click away from correction. Hidden while there are
/// none.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(Document& document, QWidget* parent = nullptr);

private:
    void correct(const QModelIndex& problem);
    void updateCount();

    Document& m_document;
    ProblemModel* m_model;
    QLabel* m_heading;
    RowTable* m_table;
};

} // namespace crosshatch::internal
