#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace tissuary {
namespace {

QByteArray resource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Theme& currentTheme()
{
    static Theme theme = Theme::light();
    return theme;
}

const PaperFont*& paperFont()
{
    thread_local const PaperFont* font = nullptr;
    return font;
}

QString styleSheet(const Theme& theme)
{
    const QMap<QString, QColor> colours{
        {"window", theme.window}, {"card", theme.card},         {"border", theme.border},
        {"text", theme.text},     {"muted", theme.muted},       {"faint", theme.faint},
        {"accent", theme.accent}, {"onAccent", theme.onAccent}, {"selected", theme.selected},
        {"hover", theme.hover},   {"warning", theme.warning},   {"warningFill", theme.warningFill}};
    QString sheet = QString::fromUtf8(resource(":/themes/style.qss"));
    for (auto colour = colours.begin(); colour != colours.end(); ++colour)
        sheet.replace(QRegularExpression("@" + colour.key() + "\\b"), colour->name());
    return sheet;
}

class ThemedIcon final : public QIconEngine {
public:
    ThemedIcon(QByteArray svg, QColor Theme::* colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_svg, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const Theme& theme = Theme::current();
        QColor colour = state == QIcon::On ? theme.accent : theme.*m_colour;
        if (mode == QIcon::Disabled)
            colour = theme.faint;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
    QColor Theme::* m_colour;
};

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{.window = 0xf4f5f7,
                             .card = 0xffffff,
                             .border = 0xdde1e6,
                             .text = 0x1d2329,
                             .muted = 0x66707a,
                             .faint = 0xa5adb6,
                             .accent = 0x1f6fb8,
                             .onAccent = 0xffffff,
                             .selected = 0xdfeaf6,
                             .hover = 0xeceff2,
                             .warning = 0x9a5b00,
                             .warningFill = 0xfff6e5};
    return theme;
}

const Theme& Theme::paper()
{
    static const Theme theme = [] {
        Theme black = light();
        black.text = black.muted = Qt::black;
        black.border = 0x8a9098;
        return black;
    }();
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.window = 0x16191d,
                             .card = 0x20242a,
                             .border = 0x363c45,
                             .text = 0xe6e9ed,
                             .muted = 0x9aa4af,
                             .faint = 0x636c77,
                             .accent = 0x5ba3e6,
                             .onAccent = 0x0e1216,
                             .selected = 0x28405a,
                             .hover = 0x2a2f37,
                             .warning = 0xf0b35a,
                             .warningFill = 0x352b18};
    return theme;
}

const Theme& Theme::current()
{
    return currentTheme();
}

void Theme::apply(const Theme& theme)
{
    currentTheme() = theme;
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::Highlight, theme.selected);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setFont(interfaceFont());
    qApp->setStyleSheet(styleSheet(theme));
}

PaperFont::PaperFont(QString family, int leastPx)
    : m_family(std::move(family)), m_leastPx(leastPx), m_outer(std::exchange(paperFont(), this))
{
}

PaperFont::~PaperFont()
{
    paperFont() = m_outer;
}

QFont PaperFont::at(int sizePx, QFont::Weight weight) const
{
    QFont font(m_family);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::clamp(sizePx, m_leastPx, 12));
    font.setWeight(weight > QFont::Normal ? QFont::Bold : weight);
    return font;
}

QFont interfaceFont(int sizePx, QFont::Weight weight)
{
    if (paperFont() != nullptr)
        return paperFont()->at(sizePx, weight);
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(sizePx);
    font.setWeight(weight);
    return font;
}

QIcon icon(const QString& name, QColor Theme::* colour)
{
    return QIcon(new ThemedIcon(resource(":/icons/" + name + ".svg"), colour));
}

} // namespace tissuary
