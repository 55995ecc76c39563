#include "core/data/genes/TypeNames.h"

#include <QRegularExpression>

namespace tissuary {
namespace {

bool matches(const QString& name, const QString& pattern)
{
    return name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

} // namespace

QString tumourPattern()
{
    return R"(^(?!.*(associated|infiltrat|fibrobl|macroph|endothel|stroma|immun|lymphocyt|reactive|adjacent|peritumo|)"
           R"(non.?(tumo|malig|canc|neop))).*(tumou?r|cancer|malignan|neoplas|(carcin|melan|sarc|blast|gli|lymph)oma))";
}

bool namesTumour(const QString& name)
{
    return matches(name, tumourPattern());
}

bool namesImmuneCells(const QString& name)
{
    return namesBCells(name) || namesTCells(name) ||
           matches(
               name,
               R"((?<!non.)immune|lympho[ci]|leu[ck]ocyt|myeloid|macroph|monocy|dendritic|neutroph|granulocy|plasma|microglia|\b(mast|NK|[cpm]?DC)s?\b)");
}

bool namesBCells(const QString& name)
{
    return matches(name, R"(^B$|(?<![a-z])B[-_ .]?(cell|lymph)|(naive|memory|follicular|GC)[-_ .]B\b)");
}

bool namesTCells(const QString& name)
{
    return matches(name, R"(^T$|(?<![a-z])T[-_ .]?(cell|lymph|reg|fh|helper)|\bCD[348]\W*T(?![a-z]))");
}

} // namespace tissuary
