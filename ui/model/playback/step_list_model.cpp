#include "ui/model/playback/step_list_model.h"

#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

namespace crosshatch::internal {
namespace {

QString effectOfScene(const Scene& scene)
{
    const Step* step = scene.opens != nullptr ? scene.opens : scene.step;
    return step != nullptr ? Phrase::effect(*step)
                           : Phrase::effect(assumptionAsStep(*scene.branch));
}

} // namespace

StepListModel::StepListModel(const Playback& playback, QObject* parent)
    : QAbstractItemModel(parent)
    , m_storyboard(playback.storyboard())
{
    connect(&playback, &Playback::storyboardReplaced, this, [this, &playback] {
        beginResetModel();
        m_storyboard = playback.storyboard();
        endResetModel();
    });
    connect(&playback, &Playback::storyboardGrew, this,
            [this, &playback] { appendSteps(playback.storyboard()); });
}

QModelIndex StepListModel::indexOfScene(int sceneIndex) const
{
    if (sceneIndex < 0 || sceneIndex >= m_storyboard->endScene())
        return {};
    return createIndex(m_storyboard->scene(sceneIndex).row, 0, sceneIndex);
}

QModelIndex StepListModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return indexOfScene(parent.isValid() ? m_storyboard->scene(sceneOf(parent)).children[row]
                                         : m_storyboard->sceneOfStep(row));
}

QModelIndex StepListModel::parent(const QModelIndex& child) const
{
    return indexOfScene(child.isValid() ? m_storyboard->scene(sceneOf(child)).parent : -1);
}

int StepListModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_storyboard->stepCount();
    return static_cast<int>(m_storyboard->scene(sceneOf(parent)).children.size());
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
    switch (role) {
    case Qt::DisplayRole:
        if (!scene.children.empty())
            return TechniqueText::name(scene.opens->technique);
        if (scene.opens == nullptr && scene.step != nullptr)
            return tr("Conclusion");
        return m_storyboard->explanation(sceneOf(index)).title;
    case NumberRole:
        return scene.opens != nullptr ? scene.number.section(u'.', -1) : QString();
    case EffectRole:
        return effectOfScene(scene);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return QStringLiteral("%1: %2").arg(data(index, Qt::DisplayRole).toString(),
                                            effectOfScene(scene));
    default:
        return {};
    }
}

void StepListModel::appendSteps(const SharedStoryboard& longer)
{
    const bool grows = longer->stepCount() > rowCount();
    if (grows)
        beginInsertRows({}, rowCount(), longer->stepCount() - 1);
    m_storyboard = longer;
    if (grows)
        endInsertRows();
}

} // namespace crosshatch::internal
