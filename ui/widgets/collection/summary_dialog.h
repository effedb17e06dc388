#pragma once

#include "ui/model/listing/collection_model.h"

#include <QDialog>

class QLabel;

namespace crosshatch::internal {

class SummaryBar;

/// A chart of the collection's levels and hardest techniques. It fills in as the puzzles are rated.
class SummaryDialog : public QDialog {
    Q_OBJECT

public:
    SummaryDialog(CollectionModel& model, QWidget* parent);

signals:
    /// An index into SummaryTables::filters().
    void filterChosen(int filter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    CollectionModel& m_model;
    QLabel* m_total;
    /// One for each filter.
    std::vector<SummaryBar*> m_bars;
};

} // namespace crosshatch::internal
