#pragma once

#include "ui/model/files/recovery.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Offers, one at a time, the work that earlier runs left unsaved. An offer that is merely
/// dismissed comes again at the next start.
class RecoveryOffers : public QObject {
    Q_OBJECT

public:
    /// `maybeDrop` says whether the document may be replaced.
    RecoveryOffers(Document& document, GameLinks& games, NoticeBar& notices,
                   std::function<bool()> maybeDrop);

    void begin();
    Recovery& recovery() { return m_recovery; }

private:
    void offerNext();
    void offer(const AbandonedWork& work);
    void reportDamage(const QString& keptPath);

    NoticeBar& m_notices;
    std::function<bool()> m_maybeDrop;
    Recovery m_recovery;
    std::vector<AbandonedWork> m_waiting;
};

} // namespace crosshatch::internal
