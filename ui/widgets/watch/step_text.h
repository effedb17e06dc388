#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/common/sentence_view.h"

namespace crosshatch::internal {

/// The sentences of what a playback shows, which appear in time with its picture.
class StepText : public SentenceView {
    Q_OBJECT

public:
    explicit StepText(const Playback& playback, QWidget* parent = nullptr);

private:
    void reveal();

    const Playback& m_playback;
    Explanation m_text;
};

} // namespace crosshatch::internal
