#include "ui/widgets/help/manual_viewer.h"

#include "ui/widgets/look/look.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

/// Qt sets tables and headings too tight to read in comfort.
void polishManualPage(QTextBrowser& browser)
{
    QTextDocument* document = browser.document();
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(browser.palette().mid());
        format.setCellPadding(5);
        format.setTopMargin(6);
        format.setBottomMargin(10);
        table->setFormat(format);
    }
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        format.setTopMargin(16);
        format.setBottomMargin(6);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

ManualViewer::ManualViewer(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Crosshatch Manual"));
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(windowTitle());
    // The manual is in English.
    browser->setLayoutDirection(Qt::LeftToRight);
    browser->document()->setDocumentMargin(16);
    connect(browser, &QTextBrowser::sourceChanged, this, [browser] { polishManualPage(*browser); });
    browser->setSource(QUrl("qrc:/docs/manual.md"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {780, 720});
}

} // namespace crosshatch::internal
