#include "widgets/document/Figure.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "widgets/document/NameEdits.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace tissuary {

QString Figure::letterOf(int panel) const
{
    if (panels.size() < 2)
        return {};
    const QString letter((panel / 26) + 1, QChar(u'a' + (panel % 26)));
    return journal.capitals ? letter.toUpper() : letter;
}

void Figure::check() const
{
    constexpr double mostPixels = 2e8;
    if (!(widthMm >= 20 && widthMm <= 1000 && rowMm >= 10 && rowMm <= 1000))
        throw InputError(
            Tr::tr("A figure is 20 to 1,000 mm wide, and its panels are 10 to 1,000 mm high. Choose such a size."));
    if (dpi < 72 || dpi > 2400)
        throw InputError(Tr::tr("The resolution must be from 72 to 2,400 dpi. Choose such a one."));
    if (!(textPt >= 3 && textPt <= 36))
        throw InputError(Tr::tr("Text must be from 3 to 36 points. Choose such a size."));
    if (widthMm / columns / mmPerPx() < 80 || rowMm / mmPerPx() < 50)
        throw InputError(
            Tr::tr("The panels would be too small for text of %L1 points. Make them larger, or use fewer columns.")
                .arg(textPt));
    double cells = 0;
    double addedMm = 0;
    for (const FigurePanel& panel : panels) {
        cells += std::min(panel.span, columns);
        addedMm += std::max(0.0, panel.heightMm.value_or(rowMm) - rowMm);
    }
    if (widthMm * ((rowMm * std::ceil(cells / columns)) + addedMm) * std::pow(dpi / 25.4, 2) > mostPixels)
        throw InputError(
            Tr::tr("At %1 dpi the figure would have over 200 million pixels. Lower the resolution or the size.")
                .arg(dpi));
}

void Figures::add()
{
    QStringList names;
    std::ranges::transform(all, std::back_inserter(names), &Figure::name);
    current = static_cast<int>(all.size());
    all.push_back(
        {numberedName(Tr::tr("Figure %1").arg(current + 1), names), all.empty() ? usualJournal() : all.back().journal});
}

Journal usualJournal()
{
    try {
        return journals().front();
    } catch (const InputError&) {
        // The composer says what is wrong with the presets.
        return {};
    }
}

QString journalsPath()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)).filePath("journals.json");
}

std::vector<Journal> journals()
{
    QFile file(QFile::exists(journalsPath()) ? journalsPath() : QString(":/journals.json"));
    const QJsonArray listed =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).array();
    if (listed.isEmpty())
        throw InputError(
            file.fileName(),
            Tr::tr("This is no list of journals in JSON. Correct it, or delete it to get the built-in ones back."));
    std::vector<Journal> all;
    std::ranges::transform(listed, std::back_inserter(all), [](const QJsonValue& json) { return journalFrom(json); });
    return all;
}

QJsonObject toJson(const Journal& journal)
{
    QJsonArray widths;
    std::ranges::copy(journal.widthsMm, std::back_inserter(widths));
    return {{"name", journal.name},
            {"widthsMm", widths},
            {"mostHeightMm", journal.mostHeightMm},
            {"font", journal.font},
            {"leastPt", journal.leastPt},
            {"mostPt", journal.mostPt},
            {"letterPt", journal.letterPt},
            {"capitals", journal.capitals},
            {"leastLinePt", journal.leastLinePt},
            {"dpi", journal.dpi}};
}

Journal journalFrom(const QJsonValue& json)
{
    const Journal usual;
    const auto points = [&json](const QString& key, double otherwise) {
        return std::clamp(json[key].toDouble(otherwise), 0.0, 72.0);
    };
    Journal journal{json["name"].toString(),
                    {},
                    json["mostHeightMm"].toDouble(usual.mostHeightMm),
                    json["font"].toString(usual.font),
                    points("leastPt", usual.leastPt),
                    points("mostPt", usual.mostPt),
                    points("letterPt", usual.letterPt),
                    json["capitals"].toBool(),
                    points("leastLinePt", usual.leastLinePt),
                    json["dpi"].toInt(usual.dpi)};
    for (const QJsonValue width : json["widthsMm"].toArray())
        journal.widthsMm.push_back(width.toDouble());
    journal.widthsMm.resize(std::max<std::size_t>(1, journal.widthsMm.size()), usual.widthsMm.front());
    return journal;
}

} // namespace tissuary
