#pragma once

#include "ui/model/playback/playback.h"

#include <QAbstractItemModel>

namespace crosshatch::internal {

/// The steps of a playback, with the inside of each net below it. The steps of a path keep their
/// results to themselves until the player reaches them. Choices are grouped by technique.
class StepListModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Qt::DisplayRole gives the technique.
    enum StepRole { NumberRole = Qt::UserRole, EffectRole };

    explicit StepListModel(const Playback& playback, QObject* parent = nullptr);

    /// Invalid for the ending, and for no scene.
    QModelIndex indexOfScene(int sceneIndex) const;
    /// For a group, that of its first step.
    int sceneOf(const QModelIndex& index) const;
    bool isGroup(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// More results are shown, or fewer.
    void resultsChanged();

private:
    void takeStoryboard();
    void appendSteps();
    void followPlayer();
    QModelIndex groupIndex(int group) const;
    int groupOfStep(int stepIndex) const;
    QString titleOf(const QModelIndex& index) const;
    QString effectOf(const QModelIndex& index) const;

    const Playback& m_playback;
    SharedStoryboard m_storyboard;
    /// The first step of each group, and then one past the last step. A path has none.
    std::vector<int> m_groupStarts;
    /// The last scene whose conclusion the player has shown.
    int m_concluded = -1;
};

} // namespace crosshatch::internal
