#include "widgets/charts/GeneListChart.h"

namespace tissuary {

void GeneListChart::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables | Change::Colours | Change::Selection))
        return;
    Control source;
    const std::optional<GeneList> list = entry() != nullptr ? chooseGenes(source) : std::nullopt;
    setShownResult(source.shown.value == "markers" ? markersResult() : nullptr);
    if (!list || list->features.empty()) {
        setHeader(chartTitle(), {});
        setControls({source});
        setAdvice(list ? tr("None of this list's genes was measured here.")
                       : tr("Press + beside Gene lists, on the left, and paste some genes."));
        return;
    }
    setAdvice({});
    if (changes.testAnyFlags(Change::Variables)) {
        m_groups = chooseGroups("by", tr("By"));
        setControls({source, m_groups.control});
        Input input{entry()->dataset, list->features, m_groups.colours.codes,
                    static_cast<int>(m_groups.colours.legend.entries.size()),
                    facet() ? facet()->by->codes : std::vector<int>(m_groups.colours.codes.size())};
        input.features.resize(std::min<std::size_t>(input.features.size(), mostGenes()));
        if (facet()) {
            input.panelCount = static_cast<int>(facet()->by->legend.entries.size());
            input.panel = facet()->code;
        }
        for (int i = 0; i < std::ssize(input.groups); ++i)
            input.groups[i] = entry()->isKept(i) && input.panels[i] >= 0 ? input.groups[i] : -1;
        const bool cut = input.features.size() < list->features.size();
        setHeader(chartTitle(),
                  cut ? tr("%1 · the first %2 genes").arg(list->name, QString::number(mostGenes())) : list->name);
        if (std::exchange(m_input, input) != input)
            request(m_input);
    }
    redraw();
}

ResultPtr GeneListChart::markersResult() const
{
    const ResultEntry* named = entry()->resultOf(setting("result"));
    return named != nullptr ? named->shown : entry()->result(&ResultLayout::markers);
}

std::optional<GeneList> GeneListChart::chooseGenes(Control& control) const
{
    const ResultPtr result = markersResult();
    const Piece* markers = result ? result->find(result->layout.markers) : nullptr;
    std::vector<Control::Option> options;
    if (entry()->geneList() != nullptr)
        options.push_back({"list", entry()->geneList()->name});
    if (markers != nullptr)
        options.push_back({"markers", markers->title});
    control = choice("genes", {}, options);
    if (control.shown.value != "markers")
        return options.empty() ? std::nullopt : std::optional(*entry()->geneList());
    const Column& groups = markers->table.columns.front();
    const qsizetype each =
        std::clamp<qsizetype>(36 / std::max<qsizetype>(1, QSet(groups.texts.begin(), groups.texts.end()).size()), 1, 4);
    GeneList list;
    list.name = markers->title;
    QHash<QString, int> taken;
    // Of a tree, the genes that lead to its ends.
    const Piece* lineages = markers->table.has({"after"}) ? result->find(result->layout.times) : nullptr;
    for (int row = 0; lineages != nullptr && row < groups.size(); ++row)
        taken[groups.text(row)] = lineages->table.has({groups.text(row)}) ? 0 : static_cast<int>(each);
    for (int row = 0; row < groups.size(); ++row) {
        const std::optional<int> feature =
            taken[groups.text(row)] < each ? entry()->dataset->features.find(markers->table.column("gene").text(row))
                                           : std::nullopt;
        if (feature && std::ranges::count(list.features, *feature) == 0) {
            list.features.push_back(*feature);
            ++taken[groups.text(row)];
        }
    }
    return list;
}

QStringList GeneListChart::genes() const
{
    QStringList symbols;
    for (const int feature : m_input.features)
        symbols << m_input.dataset->features.symbols()[feature];
    return symbols;
}

void GeneListChart::colourBy(int gene) const
{
    if (gene >= 0 && gene < std::ssize(m_input.features))
        document().setColouring({Colouring::Source::Gene, m_input.features[gene]});
}

int GeneListChart::colouringGene() const
{
    const auto found = std::ranges::find(m_input.features, entry()->colouring.index);
    return entry()->colouring.source == Colouring::Source::Gene && found != m_input.features.end()
               ? static_cast<int>(found - m_input.features.begin())
               : -1;
}

} // namespace tissuary
