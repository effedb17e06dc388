#include "ui/model/playback/step_list_model.h"

#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

#include <algorithm>

namespace crosshatch::internal {

StepListModel::StepListModel(const Playback& playback, QObject* parent)
    : QAbstractItemModel(parent)
    , m_playback(playback)
{
    connect(&playback, &Playback::storyboardReplaced, this, &StepListModel::takeStoryboard);
    connect(&playback, &Playback::storyboardGrew, this, &StepListModel::appendSteps);
    connect(&playback, &Playback::stateChanged, this, &StepListModel::followPlayer);
    connect(&playback, &Playback::momentChanged, this, &StepListModel::followPlayer);
    takeStoryboard();
}

QModelIndex StepListModel::indexOfScene(int sceneIndex) const
{
    if (sceneIndex < 0 || sceneIndex >= m_storyboard->endScene())
        return {};
    const Scene& scene = m_storyboard->scene(sceneIndex);
    const bool isInGroup = scene.parent < 0 && !m_groupStarts.empty();
    const int rowsBefore = isInGroup ? m_groupStarts[groupOfStep(scene.stepIndex)] : 0;
    return createIndex(scene.row - rowsBefore, 0, sceneIndex);
}

int StepListModel::sceneOf(const QModelIndex& index) const
{
    return isGroup(index) ? m_storyboard->sceneOfStep(m_groupStarts[index.row()])
                          : static_cast<int>(index.internalId());
}

bool StepListModel::isGroup(const QModelIndex& index) const
{
    return index.isValid() && index == groupIndex(index.row());
}

QModelIndex StepListModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    if (isGroup(parent))
        return indexOfScene(m_storyboard->sceneOfStep(m_groupStarts[parent.row()] + row));
    if (parent.isValid())
        return indexOfScene(m_storyboard->scene(sceneOf(parent)).children[row]);
    return m_groupStarts.empty() ? indexOfScene(m_storyboard->sceneOfStep(row)) : groupIndex(row);
}

QModelIndex StepListModel::parent(const QModelIndex& child) const
{
    if (!child.isValid() || isGroup(child))
        return {};
    const Scene& scene = m_storyboard->scene(sceneOf(child));
    return scene.parent < 0 && !m_groupStarts.empty() ? groupIndex(groupOfStep(scene.stepIndex))
                                                      : indexOfScene(scene.parent);
}

int StepListModel::rowCount(const QModelIndex& parent) const
{
    if (isGroup(parent))
        return m_groupStarts[parent.row() + 1] - m_groupStarts[parent.row()];
    if (parent.isValid())
        return static_cast<int>(m_storyboard->scene(sceneOf(parent)).children.size());
    return m_groupStarts.empty() ? m_storyboard->stepCount()
                                 : static_cast<int>(m_groupStarts.size()) - 1;
}

int StepListModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant StepListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Scene& scene = m_storyboard->scene(sceneOf(index));
    // Under the name of its technique, a choice leads with its result, and names only a variant.
    const bool isChoice = isGroup(index.parent());
    switch (role) {
    case Qt::DisplayRole:
        return isChoice ? effectOf(index) : titleOf(index);
    case NumberRole:
        return scene.opens != nullptr && !isGroup(index) ? scene.number.section(u'.', -1)
                                                         : QString();
    case EffectRole:
        if (!isChoice)
            return effectOf(index);
        return titleOf(index) == titleOf(index.parent()) ? QString() : titleOf(index);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: {
        const QString effect = effectOf(index);
        return effect.isEmpty() ? titleOf(index) : titleOf(index) + ": " + effect;
    }
    default:
        return {};
    }
}

void StepListModel::takeStoryboard()
{
    beginResetModel();
    m_storyboard = m_playback.storyboard();
    m_groupStarts.clear();
    if (!m_storyboard->isPath()) {
        const std::vector<Step>& steps = m_storyboard->walk().steps;
        for (int step = 0; step < std::ssize(steps); ++step)
            if (step == 0 || steps[step].technique != steps[step - 1].technique)
                m_groupStarts.push_back(step);
        m_groupStarts.push_back(m_storyboard->stepCount());
    }
    endResetModel();
}

void StepListModel::appendSteps()
{
    const SharedStoryboard& longer = m_playback.storyboard();
    const bool grows = longer->stepCount() > rowCount();
    if (grows)
        beginInsertRows({}, rowCount(), longer->stepCount() - 1);
    m_storyboard = longer;
    if (grows)
        endInsertRows();
}

void StepListModel::followPlayer()
{
    const int concluded = m_playback.sceneIndex() - (m_playback.moment().conclude > 0 ? 0 : 1);
    if (std::exchange(m_concluded, concluded) != concluded)
        emit resultsChanged();
}

QModelIndex StepListModel::groupIndex(int group) const
{
    constexpr auto noScene = ~quintptr{0};
    return createIndex(group, 0, noScene);
}

int StepListModel::groupOfStep(int stepIndex) const
{
    return static_cast<int>(std::ranges::upper_bound(m_groupStarts, stepIndex)
                            - m_groupStarts.begin())
           - 1;
}

QString StepListModel::titleOf(const QModelIndex& index) const
{
    const Scene& scene = m_storyboard->scene(sceneOf(index));
    if (isGroup(index) || !scene.children.empty())
        return TechniqueText::name(scene.opens->technique);
    if (scene.opens == nullptr && scene.step != nullptr)
        return tr("Conclusion");
    return m_storyboard->explanation(sceneOf(index)).title;
}

QString StepListModel::effectOf(const QModelIndex& index) const
{
    if (isGroup(index))
        return QString::number(rowCount(index));
    const Scene& scene = m_storyboard->scene(sceneOf(index));
    const int concludingScene = scene.children.empty() ? sceneOf(index) : scene.children.back();
    if (m_storyboard->isPath() && concludingScene > m_concluded)
        return {};
    const Step* step = scene.opens != nullptr ? scene.opens : scene.step;
    return step != nullptr ? Phrase::effect(*step)
                           : Phrase::effect(assumptionAsStep(*scene.branch));
}

} // namespace crosshatch::internal
