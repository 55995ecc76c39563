#pragma once

#include <QTextBrowser>

namespace tissuary {

/// The manual, which is built into the program. Links out of it are not followed.
class Manual : public QTextBrowser {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    void open(const QString& page);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace tissuary
