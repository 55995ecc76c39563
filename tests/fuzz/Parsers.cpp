#include "tests/fuzz/Parsers.h"

#include "core/io/Annotations.h"
#include "core/io/GeneSetReader.h"
#include "core/io/MatrixMarket.h"
#include "core/io/RankingReader.h"
#include "core/io/parquet/Parquet.h"
#include "core/io/source/ArchiveReader.h"
#include "core/io/tables/CountTable.h"
#include "core/io/tables/Records.h"
#include "core/io/tissue/Positions.h"
#include "core/project/Manifest.h"
#include "core/project/PackedValues.h"
#include "core/regions/GeoJson.h"
#include "core/slides/SlideFile.h"
#include "tests/support/Scratch.h"

#include "core/io/OmicsReader.h"
#include "core/io/arrays/ZarrArray.h"
#include "core/io/genome/Fragments.h"
#include "core/io/genome/Genome.h"
#include "core/io/genome/MotifReader.h"
#include "core/io/r/RCounts.h"
#include "core/io/tissue/CellShapes.h"
#include <QJsonDocument>
#include <archive.h>
#include <archive_entry.h>
#include <array>

namespace tissuary::testing {
namespace {

const Scratch& scratch()
{
    static const Scratch folder;
    return folder;
}

Parser ofFile(const QString& name, const std::function<void(const QString&, Progress&)>& read)
{
    return [=](const QByteArray& bytes) {
        Progress progress;
        read(scratch().write(name, bytes), progress);
    };
}

/// Touches every cell, so that a table whose columns disagree shows itself.
void readCells(const Table& table)
{
    for (const Column& column : table.columns) {
        for (int row = 0; row < table.rowCount(); ++row)
            column.text(row);
    }
}

DatasetPtr threeCells()
{
    auto dataset = std::make_shared<Dataset>();
    dataset->matrix = makeMatrix({2, {0, 1, 1, 2}, {0, 1}, {1, 2}});
    dataset->ids = {"a", "b", "c"};
    dataset->features = Features({"CD3E", "LYZ"});
    return dataset;
}

void readMarket(const QString& path, Progress& progress)
{
    scratch().write("barcodes.tsv", "a\nb\nc\n");
    scratch().write("features.tsv", "CD3E\nLYZ\nCD2\n");
    datasetOf(readMatrixMarket(path, progress), path, progress);
}

void readScan(const QString& path, Progress& progress)
{
    const auto slide = openSlide(path, progress);
    for (const int shrink : {1, 2, 4})
        slide->read(QRect({}, slide->sizePx().boundedTo({300, 300})), shrink);
    readLabelPage(path);
}

void readArchive(const QString& path, Progress& /*progress*/)
{
    UnpackBudget budget = UnpackBudget::of(path);
    ArchiveReader reader(path, budget);
    std::array<char, 4096> buffer{};
    while (reader.next()) {
        while (reader.read(buffer.data(), buffer.size()) > 0)
            reader.entryFraction();
    }
}

/// The parts of the workbook follow each other, each as a name, a line end, its content and a form feed. Changes to a
/// zip file itself would seldom get past its checksums.
void readWorkbookParts(const QByteArray& bytes)
{
    const QString path = scratch().path("book.xlsx");
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_open_filename(zip, qPrintable(path));
    for (const QByteArray& part : bytes.split('\f')) {
        const qsizetype nameEnd = part.indexOf('\n');
        if (nameEnd <= 0 || part.front() == 0)
            continue;
        const QByteArray content = part.mid(nameEnd + 1);
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, part.left(nameEnd).constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        if (archive_write_header(zip, entry) >= ARCHIVE_WARN)
            archive_write_data(zip, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    Progress progress;
    const Records records(path, progress);
}

/// A pack's checksum would stop changed bytes, so they go straight to what comes after it.
Parser ofPack(const std::function<void(const QCborMap&)>& unpack)
{
    return [=](const QByteArray& bytes) {
        try {
            QCborParserError fault;
            const QCborValue value = QCborValue::fromCbor(bytes, &fault);
            expectPacked(fault.error == QCborError::NoError); // What Qt gives after an error is not safe to read.
            unpack(value.toMap());
        } catch (const std::invalid_argument& error) {
            throw InputError(QString::fromUtf8(error.what()));
        }
    };
}

/// The description, a line end, and the first chunk.
void readZarrArray(const QByteArray& bytes)
{
    const qsizetype end = bytes.indexOf('\n');
    scratch().write("store/a/c/0", bytes.mid(end + 1));
    const StoredArray array =
        zarr::openArray(scratch().path("store"), "a", QJsonDocument::fromJson(bytes.left(end)).object());
    if (array.size() < 10000)
        array.texts();
}

} // namespace

const QMap<QString, Parser>& parsers()
{
    static const QMap<QString, Parser> all{
        {"annotations", ofFile("table",
                               [](const QString& path, Progress& progress) {
                                   readCells(withAnnotations(threeCells(), path, progress)->annotations);
                               })},
        {"archive", ofFile("archive", readArchive)},
        {"counts", ofFile("table",
                          [](const QString& path, Progress& progress) {
                              SampleSurvey survey;
                              datasetOf(
                                  readCountTable(path, {.path = path, .genesIn = GenesIn::Rows}, survey, progress),
                                  path, progress);
                          })},
        {"fasta", ofFile("genome.fa",
                         [](const QString& path, Progress& progress) {
                             readGenome(path, QSet<QString>{"1"}, progress).at("1").bases(-5, 50);
                         })},
        {"fragments",
         ofFile("fragments",
                [](const QString& path, Progress& progress) { countFragments(readFragments(path, progress), 500); })},
        {"genes", ofFile("genes.gtf", [](const QString& path, Progress& progress) { readGenes(path, progress); })},
        {"intervals", ofFile("table", [](const QString& path, Progress& progress) { readIntervals(path, progress); })},
        {"motifs", ofFile("motifs", [](const QString& path, Progress& progress) { readMotifs(path, progress); })},
        {"omics",
         ofFile("table", [](const QString& path, Progress& progress) { readOmics(path, {"A", "B", "C"}, progress); })},
        {"gene_sets", ofFile("table", [](const QString& path, Progress&) { readGeneSets(path); })},
        {"geojson",
         ofFile("regions", [](const QString& path, Progress& progress) { toGeoJson(readGeoJson(path, progress)); })},
        {"ranking", ofFile("table", [](const QString& path, Progress& progress) { readRanking(path, progress); })},
        {"matrix_market", ofFile("matrix.mtx", readMarket)},
        {"parquet",
         ofFile("table", [](const QString& path, Progress& progress) { readCells(readParquet(path, {}, progress)); })},
        {"r_object", ofFile("object.rds",
                            [](const QString& path, Progress& progress) {
                                readCells(datasetOf(readRCounts(path, {}, progress), path, progress).annotations);
                            })},
        {"outlines", ofFile("cells.geojson", readCellShapes)},
        {"zarr", readZarrArray},
        {"positions", ofFile("table", readPositions)},
        {"project_data",
         ofPack([](const QCborMap& map) { readCells(unpackDataset(map, threeCells()->matrix).annotations); })},
        {"project_manifest",
         ofFile("project.json", [](const QString& path, Progress&) { Manifest::read(QFileInfo(path).dir()); })},
        {"project_result", ofPack([](const QCborMap& map) {
             for (const Piece& piece : unpackResult(map, 3).pieces)
                 readCells(piece.table);
         })},
        {"scan", ofFile("scan", readScan)},
        {"workbook", readWorkbookParts}};
    return all;
}

} // namespace tissuary::testing
