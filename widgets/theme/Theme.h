#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace tissuary {

/// The colours of the interface. The style sheet and all custom drawing take theirs from here.
struct Theme {
    QColor window;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor onAccent;
    QColor selected;
    QColor hover;
    QColor warning;
    QColor warningFill;

    bool isDark() const { return card.lightness() < 128; }

    static const Theme& light();
    /// That of everything exported: black on white.
    static const Theme& paper();
    static const Theme& dark();
    static const Theme& current();
    /// Sets the application's style, palette, font and style sheet.
    static void apply(const Theme& theme);
};

constexpr int rowHeightPx = 28;
constexpr int gapPx = 8;

QFont interfaceFont(int sizePx = 13, QFont::Weight weight = QFont::Normal);

/// While it lives, `interfaceFont` gives this thread a figure's font, at no less than `leastPx` and no more than 12
/// pixels.
class PaperFont {
public:
    PaperFont(QString family, int leastPx);
    ~PaperFont();
    Q_DISABLE_COPY_MOVE(PaperFont)

    QFont at(int sizePx, QFont::Weight weight) const;

private:
    QString m_family;
    int m_leastPx;
    const PaperFont* m_outer;
};

/// One of resources/icons, drawn in a colour of whichever theme is current when it is painted.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::muted);

} // namespace tissuary
