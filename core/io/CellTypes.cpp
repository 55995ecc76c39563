#include "core/io/CellTypes.h"

#include "core/data/Tr.h"
#include "core/io/tables/TableReader.h"
#include <QSet>
#include <algorithm>

namespace tissuary {

const std::vector<CellType>& builtInCellTypes()
{
    static const std::vector<CellType> all = [] {
        Progress progress;
        TableReader table(":/markers/cell-types.csv", progress, false);
        const auto words = [&table](int column) { return table.text(column).split(u' ', Qt::SkipEmptyParts); };
        std::vector<CellType> types;
        QStringList names;
        for (table.readHeader(); table.next(); names << table.text(0)) {
            CellType type{.name = table.text(0),
                          .parent = static_cast<int>(names.indexOf(table.text(1))),
                          .defining = words(3),
                          .markers = words(3) + words(4),
                          .negatives = words(5)};
            for (const QString& tissue : words(2))
                (tissue.endsWith(u'?') ? type.onlyIn : type.tissues) << tissue.section(u'?', 0, 0);
            types.push_back(type);
        }
        return types;
    }();
    return all;
}

QString tissueTitle(const QString& tissue)
{
    return QHash<QString, QString>{{"blood", Tr::tr("blood and marrow")},
                                   {"brain", Tr::tr("brain")},
                                   {"breast", Tr::tr("breast")},
                                   {"gut", Tr::tr("gut")},
                                   {"heart", Tr::tr("heart")},
                                   {"kidney", Tr::tr("kidney")},
                                   {"liver", Tr::tr("liver")},
                                   {"lung", Tr::tr("lung")},
                                   {"pancreas", Tr::tr("pancreas")},
                                   {"prostate", Tr::tr("prostate")},
                                   {"skin", Tr::tr("skin")}}
        .value(tissue);
}

bool isMouseOnly(const QString& marker)
{
    return marker.size() > 1 && marker.section(u'/', 0, 0) != marker.section(u'/', 0, 0).toUpper();
}

std::vector<GeneSet> markersOfTissue(const QString& tissue, bool mouse)
{
    const std::vector<CellType>& types = builtInCellTypes();
    QStringList general{"T cells", "NK cells", "B cells", "Plasma cells", "Myeloid cells"};
    general << (tissue == u"blood" ? QStringList{"Neutrophils", "Erythroid cells", "Platelets and megakaryocytes"}
                                   : QStringList{"Endothelium", "Fibroblasts", "Mural cells"});
    std::vector<GeneSet> sets;
    QSet<QString> taken;
    const auto isOwn = [&tissue](const CellType& type) { return (type.tissues + type.onlyIn).contains(tissue); };
    for (const bool own : {true, false}) {
        for (const CellType& type : types) {
            // A subtype of a type that is listed shares most of its RNA.
            const bool isMain = type.parent < 0 || types[type.parent].name.contains(u"pitheli");
            if (own ? !isOwn(type) || !isMain || (type.parent >= 0 && isOwn(types[type.parent]))
                    : !general.contains(type.name))
                continue;
            GeneSet& set = sets.emplace_back(GeneSet{type.name, {}});
            for (const QString& marker : type.markers) {
                const QString gene = marker.section(u'/', 0, 0);
                if ((mouse || !isMouseOnly(gene)) && !taken.contains(gene.toUpper()))
                    set.genes << (mouse && !isMouseOnly(gene) ? gene.front() + gene.mid(1).toLower() : gene);
                taken << gene.toUpper();
            }
        }
    }
    return sets;
}

} // namespace tissuary
