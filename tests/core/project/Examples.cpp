#include "tests/core/project/Examples.h"

#include <QDebug>
#include <QJsonDocument>
#include <cmath>
#include <random>

namespace tissuary::testing {
namespace {

constexpr int spots = 30;
constexpr int genes = 12;

Column numbers(const QString& name, int count, std::mt19937& random)
{
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return static_cast<double>(random()) / 7; });
    return Column::ofNumbers(name, values);
}

Column labels(const QString& name, std::mt19937& random)
{
    std::vector<int> codes(spots);
    std::ranges::generate(codes, [&] { return static_cast<int>(random() % 3) - 1; });
    Column column = Column::ofCategories(name, codes, {"Day 2", QString::fromUtf8("<b>γδ</b>")});
    column.colours = {0xff102030, 0xffa0b0c0};
    column.ordered = true;
    return column;
}

DatasetPtr exampleDataset(std::mt19937& random)
{
    auto dataset = std::make_shared<Dataset>();
    dataset->name = "example";
    dataset->sourcePath = "somewhere/example";
    dataset->scale = ValueScale::Scaled;
    dataset->notes = {"A note"};
    CompressedRows rows{.featureCount = genes, .features = {}, .values = {}};
    Section section;
    for (int spot = 0; spot < spots; ++spot) {
        dataset->ids << QString("SPOT%1").arg(spot);
        for (int gene = 0; gene < genes && spot != 4; gene += 1 + static_cast<int>(random() % 3)) {
            rows.features.push_back(gene);
            rows.values.push_back(static_cast<float>(random() % 1000) - 20.25F);
        }
        rows.offsets.push_back(std::ssize(rows.values));
        section.observations.push_back(spot);
        section.fullResPx.emplace_back(spot * 1.1, -static_cast<double>(random() % 99));
    }
    dataset->matrix = makeMatrix(rows);
    QStringList symbols;
    for (int gene = 0; gene < genes; ++gene)
        symbols << QString("G%1").arg(gene % 11);
    dataset->features = Features(symbols, QStringList(symbols).replaceInStrings("G", "ID"), {{"OLD", 3}});
    dataset->annotations = {{labels("sample", random), numbers("depth", spots, random),
                             Column::ofFlags("kept", std::vector(spots, true)),
                             Column::ofTexts("remark", dataset->ids)}};
    dataset->annotations.columns[1].numbers.edit()[2] = std::nan("");
    dataset->sampleColumn = "sample";
    dataset->featureAnnotations = {{numbers("mean", genes, random)}};
    dataset->embeddings = {
        {"X_umap", "UMAP", Piece::Kind::Embedding, {{numbers("x", spots, random), numbers("y", spots, random)}}}};
    section.name = "first";
    section.pitchFullResPx = 3;
    section.spotDiameterFullResPx = 2;
    section.umPerFullResPx = 0.4;
    section.imageScale = 0.5;
    Image image{40, 25, std::vector<std::uint8_t>(3000)};
    std::ranges::generate(image.rgb, [&] { return random() % 256; });
    section.image = std::make_shared<Image>(image);
    dataset->sections = {section, Section()};
    return dataset;
}

ResultPtr exampleResult(std::mt19937& random)
{
    const auto pair = [&](int rows) { return Table{{numbers("x", rows, random), numbers("y", rows, random)}}; };
    auto result = std::make_shared<Result>();
    result->title = "Example";
    result->pieces = {{"shares", "Shares", Piece::Kind::Shares, pair(spots)},
                      {"hubs", "Hubs", Piece::Kind::Columns, {{labels("hub", random)}}},
                      {"map", "Map", Piece::Kind::Embedding, pair(spots)},
                      {"states", "States", Piece::Kind::Table, pair(2)},
                      {"loss", "Loss", Piece::Kind::Curve, pair(5)},
                      {"model", "Model", Piece::Kind::Model, {}, {{"weights", {2, 2}, {1, 2, 3, 4.5}}}}};
    result->layout.shares = "shares";
    result->layout.parts = "states";
    result->layout.groups = "hubs";
    result->layout.embedding = "map";
    result->layout.curve = "loss";
    result->warnings = {"A warning"};
    result->run = {"deconvolve", "1.2", {"input"}, {{"hubs", 3}, {"mode", "both"}}, random(), 1.5};
    return result;
}

template <typename... Values>
QString line(const Values&... values)
{
    QString text;
    QDebug stream(&text);
    stream << qSetRealNumberPrecision(17);
    (stream << ... << values);
    return text;
}

void spell(QStringList& lines, const Table& table)
{
    for (const Column& column : table.columns) {
        lines << line(column.name, static_cast<int>(column.type), column.numbers.items(), column.texts,
                      column.codes.items(), column.categories, column.colours, column.ordered);
    }
}

void spell(QStringList& lines, const std::vector<Piece>& pieces)
{
    for (const Piece& piece : pieces) {
        lines << line(piece.name, piece.title, static_cast<int>(piece.kind));
        spell(lines, piece.table);
        for (const NamedArray& array : piece.arrays)
            lines << line(array.name, array.shape, array.values.items());
    }
}

void spell(QStringList& lines, const Dataset& dataset)
{
    lines << line(dataset.name, dataset.sourcePath, dataset.simulated, static_cast<int>(dataset.scale), dataset.ids,
                  dataset.features.symbols(), dataset.features.ids(), dataset.features.aliases(), dataset.sampleColumn,
                  dataset.notes);
    for (int gene = 0; gene < dataset.features.size(); ++gene)
        lines << line(dataset.matrix->featureValues(gene));
    spell(lines, dataset.annotations);
    spell(lines, dataset.featureAnnotations);
    spell(lines, dataset.embeddings);
    for (const Section& section : dataset.sections) {
        lines << line(section.name, section.observations, section.fullResPx, section.pitchFullResPx,
                      section.spotDiameterFullResPx, section.umPerFullResPx.value_or(-1), section.imageScale);
        if (section.image)
            lines << line(section.image->width, section.image->height, section.image->rgb);
    }
}

} // namespace

ProjectContent exampleContent(int seed)
{
    std::mt19937 random(seed);
    return {.data = {{.dataset = exampleDataset(random),
                      .results = {{exampleResult(random), {{"names", seed}}}},
                      .state = {{"colours", seed}}}},
            .state = {{"seed", seed}}};
}

QStringList spelt(const ProjectContent& content)
{
    QStringList lines{line(content.state)};
    for (const ProjectContent::SavedData& data : content.data) {
        lines << line(data.state);
        spell(lines, *data.dataset);
        for (const auto& [result, state] : data.results) {
            const RunRecord& run = result->run;
            const ResultLayout& layout = result->layout;
            lines << line(state, result->title, result->warnings, run.command, run.version, run.inputs,
                          QJsonObject::fromVariantMap(run.parameters), run.seed, run.seconds, layout.shares,
                          layout.parts, layout.groups, layout.embedding, layout.landmarks, layout.curve);
            spell(lines, result->pieces);
        }
    }
    return lines;
}

} // namespace tissuary::testing
