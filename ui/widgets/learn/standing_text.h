#pragma once

#include "ui/model/course/course_record.h"

#include <QCoreApplication>

namespace crosshatch::internal {

class StandingText {
    Q_DECLARE_TR_FUNCTIONS(StandingText)

public:
    /// For a narrow column. Empty for a lesson that is not begun.
    static QString brief(const Standing& standing, QDate today);
    static QString inFull(const Standing& standing, QDate today);
};

} // namespace crosshatch::internal
