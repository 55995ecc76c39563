#include "widgets/panels/Manual.h"

#include "widgets/theme/Theme.h"
#include <QHBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace tissuary {
namespace {

constexpr int pictureWidthPx = 820;

QString anchorOf(const QTextBlock& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.text().toLower().remove(punctuation).replace(u' ', u'-');
}

/// Markdown comes with no spacing, and with links in the system's colour.
void dress(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block)});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.anchorHref().isEmpty())
                continue;
            QTextCharFormat link;
            link.setForeground(Theme::current().accent);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(link);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(QColor(128, 128, 128, 90));
            format.setCellPadding(5);
            format.setTopMargin(10);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Manual"));
    setAccessibleName(windowTitle());
    resize(pictureWidthPx + 80, 720);
    document()->setDocumentMargin(24);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);

    auto* back = new QPushButton(tr("Back"));
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, this, &QTextBrowser::backward);
    connect(this, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* contents = new QPushButton(tr("Contents"));
    contents->setShortcut(QKeySequence::HelpContents);
    connect(contents, &QPushButton::clicked, this, [this] { open("../README.md#manual"); });
    auto* bar = new QWidget(this);
    auto* row = new QHBoxLayout(bar);
    row->addWidget(back);
    row->addWidget(contents);
    bar->adjustSize();
    setViewportMargins(0, bar->height(), 0, 0);
}

void Manual::open(const QString& page)
{
    show();
    setSource(QUrl("qrc:/manual/docs/").resolved(QUrl(page)));
    raise();
    setFocus();
    activateWindow();
}

QVariant Manual::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource || resource.isNull())
        return resource;
    QImage picture = QImage::fromData(resource.toByteArray())
                         .scaledToWidth(qRound(pictureWidthPx * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void Manual::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    const QUrl page = source().resolved(name);
    if (page.scheme() != "qrc")
        return;
    // The licence has no suffix to tell its kind by.
    QTextBrowser::doSetSource(page, QTextDocument::MarkdownResource);
    dress(*document());
    scrollToAnchor(page.fragment());
}

} // namespace tissuary
