#pragma once

#include <QFrame>

class QLabel;

namespace tissuary {

/// Says what went wrong, above the work and without blocking it, until it is dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// Messages that have not been dismissed stay, so that one failure does not hide another.
    void report(const QString& message);
    void dismiss();
    QString text() const;

private:
    QStringList m_messages;
    QLabel* m_text;
};

} // namespace tissuary
