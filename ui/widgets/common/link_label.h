#pragma once

#include <QLabel>

namespace crosshatch::internal {

/// A quiet way in: one line of text that is a link.
class LinkLabel : public QLabel {
    Q_OBJECT

public:
    LinkLabel(const char* name, QString text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    QString m_text;
};

} // namespace crosshatch::internal
