#include "ui/widgets/files/recovery_offers.h"

#include <QDir>
#include <QLocale>

namespace crosshatch::internal {

RecoveryOffers::RecoveryOffers(Document& document, GameLinks& games, NoticeBar& notices,
                               std::function<bool()> maybeDrop)
    : m_notices(notices)
    , m_maybeDrop(std::move(maybeDrop))
    , m_recovery(document, games)
{
    connect(&m_recovery, &Recovery::foundDamaged, this, &RecoveryOffers::reportDamage);
    connect(&m_recovery, &Recovery::restored, this, [this](bool isComplete) {
        offerNext();
        if (!isComplete)
            m_notices.warn(tr("The recovery data was damaged, so the latest changes are missing."));
    });
    connect(&m_recovery, &Recovery::recordingFailed, this, [this](const QString& cause) {
        //: %1 is a whole sentence that says why.
        m_notices.post(
            {.text = tr("Unsaved changes cannot be kept safe from a crash. %1").arg(cause),
             .tone = Notice::Tone::Warning,
             .topic = "recording"});
    });
    connect(&m_recovery, &Recovery::recorded, this, [this] { m_notices.dismiss("recording"); });
}

void RecoveryOffers::begin()
{
    m_waiting = m_recovery.findAbandoned();
    offerNext();
}

void RecoveryOffers::offerNext()
{
    while (!m_waiting.empty()) {
        const AbandonedWork work = m_waiting.front();
        m_waiting.erase(m_waiting.begin());
        if (work.status) {
            offer(work);
            return;
        }
        reportDamage(work.journal->setAside());
    }
}

void RecoveryOffers::offer(const AbandonedWork& work)
{
    const QString name = QFileInfo(work.status->file.path).fileName();
    const QString time = QLocale().toString(work.status->time, QLocale::ShortFormat);
    //: %1 is a date and time, and %2 the name of a file.
    const QString text = name.isEmpty()
                             ? tr("There is unsaved work from %1.").arg(time)
                             : tr("There is unsaved work on %2 from %1.").arg(time, name);
    const auto recover = [this, work] {
        if (m_maybeDrop())
            m_recovery.restore(work);
        else
            offer(work);
    };
    const auto discard = [this, work] {
        work.journal->remove();
        offerNext();
    };
    m_notices.post({.text = text,
                    .buttons = {{tr("Recover"), recover}, {tr("Discard"), discard}},
                    .topic = "recovery"});
}

void RecoveryOffers::reportDamage(const QString& keptPath)
{
    m_notices.post(
        {.text = tr("Some recovery data is damaged and cannot be used. It is kept as %1.")
                     .arg(QDir::toNativeSeparators(keptPath)),
         .tone = Notice::Tone::Warning,
         .topic = "damaged recovery"});
}

} // namespace crosshatch::internal
