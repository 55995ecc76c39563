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
