#include "core/io/tables/Ids.h"

#include <QHash>
#include <algorithm>

namespace tissuary {
namespace {

/// R turns punctuation into dots and puts X before a digit; spreadsheets hide an apostrophe in front; DepMap's
/// portal puts a model's id in brackets after its name.
QString spellingKey(const QString& id)
{
    // velocyto writes P1:AAACx for AAAC-1.
    if (const qsizetype colon = id.endsWith(u'x') ? id.lastIndexOf(u':') : -1; colon >= 0 && id.size() - colon > 9)
        return id.sliced(colon + 1).chopped(1).toUpper();
    QString key = id.mid(id.startsWith(u'\'') ? 1 : 0).toUpper();
    if (const qsizetype bracket = key.endsWith(u')') ? key.indexOf(u" (ACH-") : -1; bracket >= 0)
        key = key.mid(bracket + 2).chopped(1);
    for (QChar& c : key) {
        if (!c.isLetterOrNumber())
            c = u'-';
    }
    return key.size() > 1 && key[0] == u'X' && key[1].isDigit() ? key.mid(1) : key;
}

/// Without the number that tells the samples of an aggregated run apart.
QString stemKey(const QString& id)
{
    const QString key = spellingKey(id);
    const qsizetype dash = key.lastIndexOf(u'-');
    return dash > 0 && QStringView(key).mid(dash + 1).toInt() > 0 ? key.left(dash) : key;
}

/// The first place of each key; -1 if ids that differ share it.
QHash<QString, int> placesByKey(const QStringList& ids, QString (*keyOf)(const QString&))
{
    QHash<QString, int> places;
    for (int i = 0; i < ids.size(); ++i) {
        const QString key = keyOf(ids[i]);
        const int earlier = places.value(key, i);
        places.insert(key, earlier >= 0 && ids[earlier] == ids[i] ? earlier : -1);
    }
    return places;
}

} // namespace

std::vector<int> matchIds(const QStringList& wanted, const QStringList& offered)
{
    QHash<QString, int> exact;
    exact.reserve(offered.size());
    for (int i = static_cast<int>(offered.size()) - 1; i >= 0; --i)
        exact.insert(offered[i], i);
    std::vector<int> matches(wanted.size());
    std::ranges::transform(wanted, matches.begin(), [&](const QString& id) { return exact.value(id, -1); });

    for (const auto keyOf : {spellingKey, stemKey}) {
        if (std::ranges::count(matches, -1) == 0)
            break;
        const QHash<QString, int> ours = placesByKey(wanted, keyOf);
        const QHash<QString, int> theirs = placesByKey(offered, keyOf);
        for (int i = 0; i < wanted.size(); ++i) {
            const QString key = matches[i] < 0 ? keyOf(wanted[i]) : QString();
            const int place = key.isEmpty() || ours.value(key) < 0 ? -1 : theirs.value(key, -1);
            const auto isFirstSample = [&](const QString& id) {
                const QString spelt = spellingKey(id);
                return spelt == key || spelt == key + "-1";
            };
            if (place >= 0 && isFirstSample(wanted[i]) && isFirstSample(offered[place]))
                matches[i] = place;
        }
    }
    return matches;
}

} // namespace tissuary
