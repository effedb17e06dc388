#pragma once

#include "ui/model/playback/playback.h"

#include <QAbstractItemModel>

namespace crosshatch::internal {

/// The steps of a playback, with the inside of each net below it.
class StepListModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Qt::DisplayRole gives the technique.
    enum StepRole { NumberRole = Qt::UserRole, EffectRole };

    explicit StepListModel(const Playback& playback, QObject* parent = nullptr);

    /// Invalid for the ending, and for no scene.
    QModelIndex indexOfScene(int sceneIndex) const;
    static int sceneOf(const QModelIndex& index) { return static_cast<int>(index.internalId()); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void appendSteps(const SharedStoryboard& longer);

    SharedStoryboard m_storyboard;
};

} // namespace crosshatch::internal
