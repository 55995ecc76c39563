#include "core/data/pieces/Renaming.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

QStringList partNames(const Result& result)
{
    QStringList names;
    if (const Piece* shares = result.find(result.layout.shares)) {
        for (const Column& part : shares->table.columns)
            names << part.name;
    }
    return names;
}

QStringList groupNames(const Result& result)
{
    const Piece* groups = result.find(result.layout.groups);
    return groups != nullptr ? groups->table.columns.front().categories : QStringList();
}

/// `names`, and a name for each other group in which a renamed part appears.
Names withGroupsFollowing(const Result& result, Names names)
{
    QStringList parts = partNames(result);
    if (parts.isEmpty())
        return names;
    // The longest first, so that "T cells" is not found inside "CD8 T cells".
    std::ranges::sort(parts, std::greater(), &QString::size);
    for (QString& part : parts)
        part = QRegularExpression::escape(part);
    const QRegularExpression anyPart(parts.join(u'|'));
    for (const QString& group : groupNames(result)) {
        QString name;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : anyPart.globalMatch(group)) {
            name += group.mid(copied, match.capturedStart() - copied) +
                    names.parts.value(match.captured(), match.captured());
            copied = match.capturedEnd();
        }
        if (!names.groups.contains(group))
            names.groups[group] = name + group.mid(copied);
    }
    return names;
}

} // namespace

QStringList namesIn(const Result& result, Named what)
{
    return what == Named::CellState ? partNames(result) : groupNames(result);
}

Names namesAfter(const Result& earlier, const Result& revised, Names names)
{
    const QStringList before = groupNames(earlier);
    const QStringList after = groupNames(revised);
    if (names.groups.isEmpty() || after.isEmpty() || !std::ranges::all_of(before + after, [](const QString& name) {
            return !name.isEmpty() && name.front().isDigit();
        }))
        return names;
    const std::vector<int>& from = earlier.piece(earlier.layout.groups).table.columns.front().codes;
    const std::vector<int>& to = revised.piece(revised.layout.groups).table.columns.front().codes;
    std::vector<std::vector<int>> shared(after.size(), std::vector<int>(before.size()));
    std::vector<int> sizes(before.size());
    for (std::size_t cell = 0; cell < from.size(); ++cell) {
        if (from[cell] >= 0 && to[cell] >= 0) {
            ++shared[to[cell]][from[cell]];
            ++sizes[from[cell]];
        }
    }
    QStringList inherited;
    for (int code = 0; code < after.size(); ++code) {
        // A merge keeps the number, and so the name, of the cluster that was merged into.
        const qsizetype same = before.indexOf(after[code]);
        const bool kept = same >= 0 && shared[code][same] == sizes[same] && names.groups.contains(after[code]);
        inherited << names.groups.value(
            before[kept ? same : std::ranges::max_element(shared[code]) - shared[code].begin()]);
    }
    names.groups.clear();
    for (int code = 0; code < after.size(); ++code) {
        const QString& name = inherited[code];
        const qsizetype rank = inherited.mid(0, code).count(name);
        if (!name.isEmpty())
            names.groups[after[code]] =
                inherited.count(name) == 1
                    ? name
                    : QString(name + u' ' +
                              (rank < 26 ? QString(QChar(u'a' + static_cast<int>(rank))) : QString::number(rank)));
    }
    return names;
}

Result renamed(Result result, const Names& names)
{
    result.title = names.title.isEmpty() ? result.title : names.title;
    const Names all = withGroupsFollowing(result, names);
    const Piece* groups = result.find(result.layout.groups);
    const QString groupColumn = groups != nullptr ? groups->table.columns.front().name : QString();
    for (Piece& piece : result.pieces) {
        if (piece.kind == Piece::Kind::Model || piece.kind == Piece::Kind::Embedding ||
            piece.kind == Piece::Kind::Curve)
            continue;
        for (Column& column : piece.table.columns) {
            const QMap<QString, QString>& cells = column.name == groupColumn ? all.groups : all.parts;
            for (QStringList* list : {&column.texts, &column.categories}) {
                // A list that is only read stays shared.
                for (qsizetype row = 0; !cells.isEmpty() && row < list->size(); ++row) {
                    if (const auto name = cells.find(list->at(row)); name != cells.end())
                        (*list)[row] = *name;
                }
            }
            const bool ofGroups = column.refers == Column::Refers::GroupHeader && column.type == Column::Type::Number;
            column.name = (ofGroups ? all.groups : all.parts).value(column.name, column.name);
        }
    }
    return result;
}

} // namespace tissuary
