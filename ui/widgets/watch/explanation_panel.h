#pragma once

#include "ui/model/playback/playback.h"

#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

/// Says in words what the board shows, keeping pace with the picture.
class ExplanationPanel : public QWidget {
    Q_OBJECT

public:
    /// Each of `offers` has a button while it is enabled.
    ExplanationPanel(Playback& playback, const QList<QAction*>& offers, QWidget* parent = nullptr);

signals:
    void allTechniquesWanted();
    void techniqueAsked(crosshatch::internal::Technique technique);

protected:
    void changeEvent(QEvent* event) override;

private:
    void writeAboutLink();
    void refresh();
    void writePosition();
    QString whereWeAre() const;

    Playback& m_playback;
    std::optional<Technique> m_technique;
    QLabel* m_position = new QLabel;
    QLabel* m_title = new QLabel;
    QLabel* m_aboutLink = new QLabel;
    QPushButton* m_carryOnButton = new QPushButton(tr("Use All Techniques"));
    QPushButton* m_solutionButton = new QPushButton;
};

} // namespace crosshatch::internal
