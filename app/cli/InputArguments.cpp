#include "app/cli/InputArguments.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

namespace tissuary {

std::vector<Option> inputOptions()
{
    using enum Parameter::Type;
    return {
        {.name = "samples",
         .valueName = "SHEET",
         .help = Tr::tr("In place of the inputs, a table with a row for each: sample, path, any of these options, and "
                        "any other columns as annotations.")},
        {.name = "only", .valueName = "SAMPLE", .help = Tr::tr("Reads just this row of the sample sheet.")},
        {.name = "annotations",
         .valueName = "FILE",
         .help = Tr::tr("A table of labels or numbers, joined on its ids or samples. May be repeated."),
         .repeatable = true},
        {.name = "where",
         .valueName = "COLUMN=VALUE",
         .help = Tr::tr("Keeps only the spots or cells with this annotation. May be repeated: values of one column "
                        "are alternatives."),
         .repeatable = true},
        {.name = "describe",
         .valueName = "KEY=VALUE",
         .help = Tr::tr(
             "Corrects what info reports: kind=spots|cells-in-tissue|cells|bulk, scale=counts|linear|ln|log2|log10|scaled, or the column of the sample, patient, condition, batch or time. May be repeated."),
         .repeatable = true},
        {.name = "column",
         .valueName = "NAME=ROLE",
         .help = Tr::tr(
             "Corrects what info reports of a count table's column: NAME=values or NAME=left-out. May be repeated."),
         .repeatable = true},
        {.name = "aliases",
         .valueName = "FILE",
         .help = Tr::tr(
             "HGNC's table of gene names, so that old symbols and aliases are found too. Or a GTF file, which names ids and sums transcripts to genes.")},
        {.name = "layer",
         .valueName = "NAME",
         .help = Tr::tr("Which matrix of an AnnData or loom file. Left out, the raw counts are looked for.")},
        {.name = "genome", .valueName = "NAME", .help = Tr::tr("Which genome, if 10x Genomics' output has several.")},
        {.name = "bin-size",
         .valueName = "MICRONS",
         .help = Tr::tr("Which bins of Visium HD. Left out, they are those of 8 microns.")},
        optionFor({.name = "droplets",
                   .label = {},
                   .help = Tr::tr("Which droplets of an unfiltered matrix. Left out, they are those that hold a cell."),
                   .type = Choice,
                   .choices = {{.value = "cells", .label = {}}, {.value = "all", .label = {}}}}),
        optionFor({.name = "genes-in",
                   .label = {},
                   .help = Tr::tr("Where a count table has its genes. Left out, it is judged by the names."),
                   .type = Choice,
                   .choices = {{.value = "rows", .label = {}}, {.value = "columns", .label = {}}}}),
        {.name = "positions",
         .valueName = "FILE",
         .help = Tr::tr("A table of the spots' positions: the id first, then columns such as x and y.")},
        {.name = "image", .valueName = "FILE", .help = Tr::tr("The picture of the tissue: PNG, JPEG or TIFF.")},
        optionFor({.name = "image-scale",
                   .label = {},
                   .help = Tr::tr("Image pixels for each unit of the positions, if that is not 1."),
                   .type = Number,
                   .minimum = 1e-6,
                   .maximum = 1e6}),
        optionFor({.name = "microns-per-pixel",
                   .label = {},
                   .help = Tr::tr("Microns for each unit of the positions, for the scale bar."),
                   .type = Number,
                   .minimum = 1e-6,
                   .maximum = 1e6}),
    };
}

std::vector<OpenOptions> inputsOf(const Arguments& arguments)
{
    const QVariantMap& values = arguments.values;
    const auto number = [&](const QString& name) {
        return values.contains(name) ? std::optional(values[name].toDouble()) : std::nullopt;
    };
    OpenOptions options{.path = {},
                        .positionsPath = values["positions"].toString(),
                        .imagePath = values["image"].toString(),
                        .imageScale = number("image-scale"),
                        .micronsPerPixel = number("microns-per-pixel"),
                        .layer = values["layer"].toString(),
                        .genome = values["genome"].toString(),
                        .binSize = values["bin-size"].toString(),
                        .droplets = values["droplets"].toString(),
                        .sampleName = values["only"].toString(),
                        .annotationPaths = values["annotations"].toStringList(),
                        .aliasesPath = values["aliases"].toString(),
                        .where = values["where"].toStringList(),
                        .corrections = values["describe"].toStringList(),
                        .columns = values["column"].toStringList()};
    if (values.contains("genes-in"))
        options.genesIn = values["genes-in"].toString() == "rows" ? GenesIn::Rows : GenesIn::Columns;
    if (arguments.paths.size() != 1 && (values.contains("positions") || values.contains("image"))) {
        throw InputError(Tr::tr("--positions and --image belong to one table of counts. Name exactly one, or make them "
                                "columns of a sample sheet."));
    }
    if (values.contains("samples") && !arguments.paths.isEmpty()) {
        throw InputError(Tr::tr("--samples takes the place of the inputs. Leave out \"%1\", or add it to the sheet.")
                             .arg(arguments.paths.front()));
    }
    if (values.contains("only") && !values.contains("samples"))
        throw InputError(Tr::tr("--only chooses a row of a sample sheet. Add --samples SHEET."));
    std::vector<OpenOptions> inputs;
    for (const QString& path : arguments.paths + values["samples"].toStringList()) {
        options.path = path;
        inputs.push_back(options);
    }
    return inputs;
}

std::vector<OpenOptions> windowInputs(const QStringList& arguments)
{
    return inputsOf(parseArguments({}, inputOptions(), arguments));
}

} // namespace tissuary
