#pragma once

#include "ui/model/playback/playback.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace crosshatch::internal {

/// A page for each technique: what it is, and an example that plays.
class TechniqueGuide : public QDialog {
    Q_OBJECT

public:
    /// Opens the one guide of `window` at a technique's page.
    static void showPage(Technique technique, bool reducedMotion, QWidget* window);

    explicit TechniqueGuide(QWidget* parent = nullptr);
    ~TechniqueGuide() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createPage();
    void turnTo(int row);

    Playback m_playback;
    QListWidget* m_contents = new QListWidget;
    QLabel* m_name = new QLabel;
    QLabel* m_about = new QLabel;
    QWidget* m_page = createPage();
};

} // namespace crosshatch::internal
