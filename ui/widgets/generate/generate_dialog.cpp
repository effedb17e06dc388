#include "ui/widgets/generate/generate_dialog.h"

#include "core/catalogue/catalogue.h"
#include "ui/text/generation_sentences.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace crosshatch::internal {
namespace {

const Setting<int> generateCountSetting{"generate/count", 10};
const Setting<QString> generateLevelSetting{"generate/level"};
const Setting<QString> generateTechniqueSetting{"generate/technique"};
const Setting<QString> generateMinutesSetting{"generate/minutes"};
const Setting<bool> generateSymmetricSetting{"generate/symmetric", true};

constexpr int mostPuzzlesToGenerate = 100'000;
constexpr const char* gentleLevelId = "gentle";
} // namespace

GenerateDialog::GenerateDialog(Settings& settings, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Generate Puzzles"));
    m_count->setObjectName("generateCount");
    m_count->setRange(1, mostPuzzlesToGenerate);
    m_level->setObjectName("generateLevel");
    m_technique->setObjectName("generateTechnique");
    m_minutes->setObjectName("generateMinutes");
    m_symmetric->setText(tr("&Symmetric pattern of clues"));
    m_remark->setObjectName("generateRemark");
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setWordWrap(true);
    m_remark->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_remark->setMinimumSize(45 * fontMetrics().averageCharWidth(), 3 * fontMetrics().height());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_generate = buttons->addButton(tr("&Generate"), QDialogButtonBox::AcceptRole);
    m_generate->setObjectName("startGenerating");

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Number of puzzles:"), m_count);
    form->addRow(tr("&Level:"), m_level);
    form->addRow(tr("Hardest &technique:"), m_technique);
    form->addRow(tr("Typical ti&me:"), m_minutes);
    form->addRow(QString(), m_symmetric);
    form->addRow(m_remark);
    form->addRow(buttons);
    m_generate->setDefault(true);

    fillChoices();
    restore(settings);
    m_count->selectAll();
    explainRecipe();
    for (const QComboBox* box : {m_level, m_technique, m_minutes})
        connect(box, &QComboBox::currentIndexChanged, this, &GenerateDialog::explainRecipe);
    // Whoever picks a technique wants that above all, so a level that rules it out gives way.
    connect(m_technique, &QComboBox::activated, this, [this] {
        if (!recipe().hasPossibleTechnique())
            m_level->setCurrentIndex(0);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, &settings] { store(settings); });
}

Recipe GenerateDialog::recipe() const
{
    const std::string level = m_level->currentData().toString().toStdString();
    const bool isGentle = level == gentleLevelId;
    const int minutes = m_minutes->currentData().toInt();
    return {isGentle ? Level::Easy : levelFromId(level),
            techniqueFromId(m_technique->currentData().toString().toStdString()),
            m_symmetric->isChecked() ? Symmetry::Rotate180 : Symmetry::None,
            isGentle ? Recipe::gentle().fewestClues : 0,
            minutes > 0 ? std::optional(minutes) : std::nullopt};
}

void GenerateDialog::fillChoices()
{
    m_level->addItem(tr("Any", "level"), QString());
    m_level->addItem(tr("Gentle, for beginners"), gentleLevelId);
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        m_level->addItem(RatingNames::level(level), QString::fromUtf8(levelId(level)));
    }
    m_minutes->addItem(tr("Any", "time"), QString());
    for (int minutes = 1; minutes <= longestExactMinutes; ++minutes)
        m_minutes->addItem(RatingNames::typicalTime(60 * minutes, Level::Easy),
                           QString::number(minutes));
    m_technique->addItem(tr("Any", "technique"), QString());
    for (Technique technique : allTechniques) {
        if (!isExotic(technique))
            m_technique->addItem(TechniqueText::name(technique),
                                 QString::fromUtf8(techniqueId(technique)));
    }
}

void GenerateDialog::restore(const Settings& settings)
{
    const auto select = [](QComboBox* box, const QString& id) {
        box->setCurrentIndex(std::max(0, box->findData(id)));
    };
    m_count->setValue(settings.get(generateCountSetting));
    select(m_level, settings.get(generateLevelSetting));
    select(m_technique, settings.get(generateTechniqueSetting));
    select(m_minutes, settings.get(generateMinutesSetting));
    m_symmetric->setChecked(settings.get(generateSymmetricSetting));
}

void GenerateDialog::store(Settings& settings) const
{
    settings.set(generateCountSetting, count());
    settings.set(generateLevelSetting, m_level->currentData().toString());
    settings.set(generateTechniqueSetting, m_technique->currentData().toString());
    settings.set(generateMinutesSetting, m_minutes->currentData().toString());
    settings.set(generateSymmetricSetting, m_symmetric->isChecked());
}

void GenerateDialog::explainRecipe()
{
    const bool isPossible = recipe().isPossible();
    m_generate->setEnabled(isPossible);
    m_remark->setForegroundRole(isPossible ? QPalette::PlaceholderText : QPalette::WindowText);
    m_remark->setText(isPossible ? tr("The puzzles are added to the end of this collection. Each "
                                      "has exactly one solution.")
                                 : GenerationSentences::impossible(recipe()));
}

} // namespace crosshatch::internal
