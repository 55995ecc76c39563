#include "core/methods/Presentation.h"

#include "core/data/Tr.h"

namespace tissuary {
namespace {

const std::vector<ColumnMeaning>& commonColumns()
{
    static const std::vector<ColumnMeaning> all{{"axis", Tr::tr("Axis")},
                                                {"bayes_factor", Tr::tr("Bayes factor")},
                                                {"both", Tr::tr("Both")},
                                                {"call", Tr::tr("Call")},
                                                {"cells", Tr::tr("Cells")},
                                                {"cluster", Tr::tr("Cluster")},
                                                {"condition", Tr::tr("Condition")},
                                                {"correlation", Tr::tr("Correlation")},
                                                {"counts_per_cell", Tr::tr("Counts a cell")},
                                                {"difference", Tr::tr("Difference")},
                                                {"distance", Tr::tr("Distance")},
                                                {"drawn", Tr::tr("Drawn")},
                                                {"eigenvalue", Tr::tr("Eigenvalue")},
                                                {"estimate", Tr::tr("Estimate")},
                                                {"explained", Tr::tr("Explained")},
                                                {"fit", Tr::tr("Fit")},
                                                {"found", Tr::tr("Found")},
                                                {"gene", Tr::tr("Gene"), Column::Refers::Gene},
                                                {"gene_count", Tr::tr("Genes")},
                                                {"gene_hhi", Tr::tr("Spread over slots")},
                                                {"genes", Tr::tr("Genes")},
                                                {"group", Tr::tr("Group")},
                                                {"hub", Tr::tr("Hub")},
                                                {"hubs", Tr::tr("Hubs")},
                                                {"id", Tr::tr("Id"), Column::Refers::Observation},
                                                {"in_a", Tr::tr("In A")},
                                                {"importance", Tr::tr("Importance")},
                                                {"kind", Tr::tr("Kind")},
                                                {"known", Tr::tr("Known")},
                                                {"label", Tr::tr("Label")},
                                                {"ligand", Tr::tr("Ligand")},
                                                {"lineage", Tr::tr("Lineage")},
                                                {"list", Tr::tr("List")},
                                                {"log2_fold_change", Tr::tr("log₂ fold")},
                                                {"log2_ratio", Tr::tr("log₂ ratio")},
                                                {"loss", Tr::tr("Loss")},
                                                {"lower", Tr::tr("Lower limit")},
                                                {"markers", Tr::tr("Markers")},
                                                {"mean", Tr::tr("Mean")},
                                                {"median", Tr::tr("Median")},
                                                {"members", Tr::tr("Members")},
                                                {"model", Tr::tr("Model")},
                                                {"n_on_top", Tr::tr("On top")},
                                                {"name", Tr::tr("Name")},
                                                {"note", Tr::tr("Note")},
                                                {"observed", Tr::tr("Observed")},
                                                {"p", Tr::tr("P")},
                                                {"p_adjusted", Tr::tr("Adjusted P")},
                                                {"pairs", Tr::tr("Pairs")},
                                                {"patients", Tr::tr("Patients")},
                                                {"holds_in", Tr::tr("Holds in")},
                                                {"predicted", Tr::tr("Predicted")},
                                                {"rank", Tr::tr("Rank")},
                                                {"receiver", Tr::tr("Receiver")},
                                                {"receptor", Tr::tr("Receptor")},
                                                {"reference", Tr::tr("Reference")},
                                                {"response", Tr::tr("Response")},
                                                {"sample", Tr::tr("Sample")},
                                                {"samples", Tr::tr("Samples")},
                                                {"scale", Tr::tr("Scale")},
                                                {"score", Tr::tr("Score")},
                                                {"set", Tr::tr("Gene set")},
                                                {"share", Tr::tr("Share")},
                                                {"share_a", Tr::tr("Share in %3")},
                                                {"share_b", Tr::tr("Share in %4")},
                                                {"size", Tr::tr("Size")},
                                                {"source", Tr::tr("From")},
                                                {"spots", Tr::tr("Spots")},
                                                {"state", Tr::tr("State")},
                                                {"subject", Tr::tr("Subject")},
                                                {"subjects", Tr::tr("Subjects")},
                                                {"supported", Tr::tr("Supported")},
                                                {"target", Tr::tr("To")},
                                                {"thresholds", Tr::tr("Thresholds")},
                                                {"time", Tr::tr("Time")},
                                                {"top_genes", Tr::tr("Top genes")},
                                                {"type", Tr::tr("Type")},
                                                {"upper", Tr::tr("Upper limit")},
                                                {"weight", Tr::tr("Weight")}};
    return all;
}

} // namespace

Tab tableTab()
{
    return {.id = "table",
            .title = Tr::tr("Table"),
            .layout = across({view("table"), view("place")}, {5600, 4400}),
            .shared = true};
}

Tab differencesTab()
{
    return {.id = "differences",
            .title = Tr::tr("Differences"),
            .layout = across({view("table"), down({view("volcano"), view("place")})}, {5600, 4400}),
            .beside = "log2_fold_change",
            .shared = true};
}

Tab networksTab()
{
    return {.id = "networks",
            .title = Tr::tr("Networks"),
            .layout = down({across({view("network"), view("place")}, {5600, 4400}), view("table")}, {6000, 4000}),
            .shared = true};
}

Result withMeanings(Result result, const Presentation& presentation)
{
    QHash<QString, const ColumnMeaning*> meanings;
    for (const std::vector<ColumnMeaning>* list : {&commonColumns(), &presentation.columns}) {
        for (const ColumnMeaning& meaning : *list)
            meanings[meaning.key] = &meaning;
    }
    const QString a = result.run.parameters.value("a", "A").toString();
    const QString b =
        result.run.parameters.value("b", result.run.parameters.contains("a") ? Tr::tr("the rest") : QString("B"))
            .toString();
    for (Piece& piece : result.pieces) {
        for (Column& column : piece.table.columns) {
            const QStringList keys{piece.name + u'/' + column.name, piece.name + "/*", "*/" + column.name,
                                   piece.hasRowPerObservation() ? QString() : column.name};
            if (const auto key =
                    std::ranges::find_if(keys, [&](const QString& each) { return meanings.contains(each); });
                key != keys.end()) {
                column.title =
                    QString(meanings[*key]->title).replace("%2", piece.title).replace("%3", a).replace("%4", b);
                column.refers = meanings[*key]->refers;
            }
        }
    }
    return result;
}

} // namespace tissuary
