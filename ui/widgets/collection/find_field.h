#pragma once

#include "ui/model/listing/collection_model.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace crosshatch::internal {

/// The list's one field. It takes a number or words of a title, and offers the filters whose names
/// hold what is typed. While it is empty, a click or Down offers those that some puzzle passes.
class FindField : public QLineEdit {
    Q_OBJECT

public:
    explicit FindField(CollectionModel& model);

signals:
    /// An index into SummaryTables::filters(), or 0 to lift the filter.
    void filterChosen(int filter);
    /// Enter was pressed on something other than a filter.
    void entered();
    /// Escape has cleared the field.
    void abandoned();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void createCompleter();
    void offerFilters();
    void pressEnter();
    void pressEscape();
    void choose(const QModelIndex& offer);

    CollectionModel& m_model;
    /// The best match first. A row has the filter's name, and then how many puzzles pass it.
    QStandardItemModel m_offers{0, 2};
    QCompleter* m_completer = nullptr;
};

} // namespace crosshatch::internal
