#include "ui/widgets/learn/technique_guide.h"

#include "core/catalogue/example.h"
#include "ui/paint/board_painter.h"
#include "ui/text/technique_text.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/watch/step_text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>

namespace crosshatch::internal {
namespace {

/// A board that is only looked at.
class ExampleBoard : public QWidget {
public:
    explicit ExampleBoard(const Playback& playback)
        : m_playback(playback)
    {
        setObjectName("exampleBoard");
        setMinimumSize(300, 300);
        connect(&playback, &Playback::stateChanged, this, qOverload<>(&QWidget::update));
        connect(&playback, &Playback::momentChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Scene* scene = m_playback.scene();
        if (scene == nullptr)
            return;
        QPainter painter(this);
        Canvas canvas(painter,
                      BoardLayout(rect(), BoardLayout::Labels::Shown, 1 / devicePixelRatio()),
                      Theme::of(palette()), font());
        paintBoard(canvas, {BoardState::of({.clues = scene->board.clues()}, *scene, false), scene,
                            m_playback.moment()});
    }

private:
    const Playback& m_playback;
};

} // namespace

void TechniqueGuide::showPage(Technique technique, bool reducedMotion, QWidget* window)
{
    auto* guide = window->findChild<TechniqueGuide*>();
    if (guide == nullptr)
        guide = new TechniqueGuide(window);
    guide->m_playback.setReducedMotion(reducedMotion);
    guide->m_contents->setCurrentRow(static_cast<int>(technique));
    guide->turnTo(guide->m_contents->currentRow());
    guide->show();
    guide->activateWindow();
}

TechniqueGuide::TechniqueGuide(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Techniques"));
    m_contents->setAccessibleName(windowTitle());
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setSpacing(1);
    for (Technique technique : allTechniques)
        m_contents->addItem(TechniqueText::name(technique));
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 28);
    connect(m_contents, &QListWidget::currentRowChanged, this, &TechniqueGuide::turnTo);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(new Card(m_contents));
    layout->addWidget(m_page, 1);
    resize(QSize(1040, 680).boundedTo(screen()->availableSize()));
}

TechniqueGuide::~TechniqueGuide()
{
    // Its widgets refer to the playback, which would otherwise go first.
    delete m_page;
}

void TechniqueGuide::hideEvent(QHideEvent* event)
{
    m_playback.pause();
    QDialog::hideEvent(event);
}

QWidget* TechniqueGuide::createPage()
{
    makeHeading(m_name, 1.45);
    m_about->setObjectName("aboutText");
    m_about->setTextFormat(Qt::PlainText);
    m_about->setWordWrap(true);

    auto* text = new StepText(m_playback);
    text->document()->setDocumentMargin(8);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("&Play Again"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] { turnTo(m_contents->currentRow()); });

    connect(buttons->addButton(tr("Step &Back"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, &m_playback, &Playback::stepBack);
    connect(buttons->addButton(tr("Step &Forward"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, &m_playback, &Playback::stepForward);

    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_name, 0, 0, 1, 2);
    layout->addWidget(m_about, 1, 0, 1, 2);
    layout->addWidget(new ExampleBoard(m_playback), 2, 0);
    layout->addWidget(new Card(text), 2, 1);
    auto* legend = new QLabel(
        tr("r4c2 is row 4, column 2. In a chain, a filled circle is true and a square false; a "
           "solid arrow leads to what must be true, and a dashed one to what cannot be. Point at a "
           "sentence to see it on the board."));
    legend->setWordWrap(true);
    legend->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(legend, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 1);
    return page;
}

void TechniqueGuide::turnTo(int row)
{
    const Technique technique = allTechniques[row];
    m_name->setText(TechniqueText::name(technique));
    m_about->setText(TechniqueText::about(technique));
    const Example example = exampleOf(technique);
    m_playback.present(storyboardOfChoices(example.board, {example.step}));
    m_playback.playFrom(0);
}

} // namespace crosshatch::internal
