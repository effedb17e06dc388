#include "ui/widgets/watch/technique_chooser.h"

#include "ui/text/technique_text.h"
#include "ui/widgets/look/look.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace crosshatch::internal {

TechniqueChooser::TechniqueChooser(const TechniqueSet& allowed, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Choose Techniques"));
    for (Technique technique : allTechniques) {
        auto* item = new QListWidgetItem(TechniqueText::name(technique), m_list);
        if (isSingle(technique))
            item->setFlags(Qt::NoItemFlags);
    }
    tick(allowed);

    auto* label = new QLabel(tr("&Use these techniques, easiest first:"));
    label->setBuddy(m_list);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("&All"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, [this] { tick(TechniqueSet::all()); });
    connect(buttons->addButton(tr("&None"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, [this] { tick(TechniqueSet::singles()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {sizeHint().width(), 500});
}

TechniqueSet TechniqueChooser::chosen() const
{
    TechniqueSet ticked;
    for (int row = 0; row < techniqueCount; ++row)
        if (m_list->item(row)->checkState() == Qt::Checked)
            ticked.insert(allTechniques[row]);
    return ticked;
}

void TechniqueChooser::tick(const TechniqueSet& allowed)
{
    for (int row = 0; row < techniqueCount; ++row)
        m_list->item(row)->setCheckState(allowed.contains(allTechniques[row]) ? Qt::Checked
                                                                              : Qt::Unchecked);
}

} // namespace crosshatch::internal
