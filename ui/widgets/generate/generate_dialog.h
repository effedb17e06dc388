#pragma once

#include "core/generate/generator.h"
#include "ui/model/settings/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace crosshatch::internal {

/// Asks what puzzles to generate, starting from the last answer. It accepts no impossible recipe.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    explicit GenerateDialog(Settings& settings, QWidget* parent = nullptr);

    Recipe recipe() const;
    int count() const { return m_count->value(); }

private:
    void fillChoices();
    void restore(const Settings& settings);
    void store(Settings& settings) const;
    void explainRecipe();

    QSpinBox* m_count = new QSpinBox;
    QComboBox* m_level = new QComboBox;
    QComboBox* m_technique = new QComboBox;
    QComboBox* m_minutes = new QComboBox;
    QCheckBox* m_symmetric = new QCheckBox;
    QLabel* m_remark = new QLabel;
    QPushButton* m_generate = nullptr;
};

} // namespace crosshatch::internal
