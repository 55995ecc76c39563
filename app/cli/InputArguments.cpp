#include "app/cli/InputArguments.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

namespace tissuary {

std::vector<Option> inputOptions()
{
    using enum Parameter::Type;
    return {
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
        optionFor({.name = "genes-in",
                   .label = {},
                   .help = Tr::tr("Where a count table has its genes. Left out, it is judged by the names."),
                   .type = Choice,
                   .choices = {{.value = "rows", .label = {}}, {.value = "columns", .label = {}}}}),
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
                        .micronsPerPixel = number("microns-per-pixel")};
    if (values.contains("genes-in"))
        options.genesIn = values["genes-in"].toString() == "rows" ? GenesIn::Rows : GenesIn::Columns;
    if (arguments.paths.size() != 1 && (values.contains("positions") || values.contains("image")))
        throw InputError(Tr::tr("--positions and --image belong to one table of counts. Name exactly one."));
    std::vector<OpenOptions> inputs;
    for (const QString& path : arguments.paths) {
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
