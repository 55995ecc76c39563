#include "core/io/hdf5/H5adWriter.h"

#include "core/data/Tr.h"
#include "core/io/anndata/AnnDataKeys.h"
#include "core/io/hdf5/ElementWriter.h"
#include "core/io/output/OutputFolder.h"

#include <QJsonDocument>
#include <algorithm>
#include <cmath>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

/// Columns under names that can be keys.
struct KeyedColumns {
    UniqueNames names;
    std::vector<Column> columns;

    explicit KeyedColumns(const Table& table)
    {
        for (const Column& column : table.columns)
            add(column);
    }

    /// Returns the name that the column gets.
    QString add(Column column, const QString& prefix = {})
    {
        column.name = names.addKey(prefix + column.name);
        return columns.emplace_back(std::move(column)).name;
    }
};

class DatasetWriter {
public:
    DatasetWriter(const Dataset& dataset, Hdf5File& file, Progress& progress)
        : m_dataset(dataset), m_writer(file, progress), m_obs(dataset.annotations)
    {
    }

    void write(const std::vector<Result>& results)
    {
        m_writer.writeMatrix("X", *m_dataset.matrix, 0.9);
        if (m_dataset.simulated)
            m_writer.writeNumber(annDataKeys::simulated, 1);
        writeGenes();
        const QStringList rowNames = nameRows();
        writeSections();
        for (const Piece& embedding : m_dataset.embeddings)
            writeEmbedding(embedding.name, embedding.table);
        UniqueNames keys;
        for (const Result& result : results)
            writeResult(keys.addKey(result.run.command.isEmpty() ? result.title : result.run.command), result);
        m_writer.writeFrame("obs", rowNames, m_obs.columns);
        for (const Column& column : m_obs.columns)
            writeColours(column);
    }

private:
    /// The name that the column of samples has in the file. Empty for one sample.
    QString sampleKey() const
    {
        const Column* samples = m_dataset.samples();
        return samples ? m_obs.columns[samples - m_dataset.annotations.columns.data()].name : QString();
    }

    void writeGenes()
    {
        const Features& features = m_dataset.features;
        KeyedColumns var(m_dataset.featureAnnotations);
        if (!features.ids().isEmpty())
            var.add(Column::ofTexts("gene_ids", features.ids()));
        const QStringList names = madeUnique(features.symbols());
        if (names != features.symbols())
            m_writer.writeText(annDataKeys::symbolColumn, var.add(Column::ofTexts("gene_symbols", features.symbols())));
        m_writer.writeFrame("var", names, var.columns);
    }

    QStringList nameRows()
    {
        m_writer.writeText(annDataKeys::sampleColumn, sampleKey());
        QStringList names = m_dataset.ids;
        if (QStringList(names).removeDuplicates() == 0)
            return names;
        m_writer.writeText(annDataKeys::idColumn, m_obs.add(Column::ofTexts("barcode", names)));
        if (const Column* samples = m_dataset.samples()) {
            for (int row = 0; row < names.size(); ++row)
                names[row].prepend(samples->text(row) + '_');
        }
        return madeUnique(names);
    }

    void writeSections()
    {
        if (m_dataset.sections.empty())
            return;
        const std::int64_t rows = m_dataset.observationCount();
        std::vector<double> positions(rows * 2, NAN);
        Column libraries = Column::ofCategories("library_id", std::vector<int>(rows, -1), {});
        const Column* samples = m_dataset.samples();
        bool samplesAreKeys = samples != nullptr;
        UniqueNames keys;
        for (const Section& section : m_dataset.sections) {
            const QString key = keys.addKey(section.name);
            for (std::size_t i = 0; i < section.observations.size(); ++i) {
                const int row = section.observations[i];
                positions[row * std::size_t{2}] = section.fullResPx[i].x();
                positions[(row * std::size_t{2}) + 1] = section.fullResPx[i].y();
                libraries.codes.edit()[row] = static_cast<int>(libraries.categories.size());
                samplesAreKeys = samplesAreKeys && samples->text(row) == key;
            }
            libraries.categories << key;
            writeLibrary("uns/spatial/" + key, section);
        }
        m_writer.write("obsm/" + m_obsm.addKey("spatial"),
                       {.content = std::span<const double>(positions), .shape = {rows, 2}});
        if (m_dataset.sections.size() > 1)
            m_writer.writeText(annDataKeys::libraryColumn, samplesAreKeys ? sampleKey() : m_obs.add(libraries));
    }

    void writeLibrary(const QString& library, const Section& section)
    {
        m_writer.writeText(library + annDataKeys::sectionName, section.name);
        m_writer.writeNumber(library + annDataKeys::diameter, section.spotDiameterFullResPx);
        m_writer.writeNumber(library + annDataKeys::pitch, section.pitchFullResPx);
        if (section.umPerFullResPx)
            m_writer.writeNumber(library + annDataKeys::micronsPerPixel, *section.umPerFullResPx);
        m_writer.writeNumber(library + "/scalefactors/tissue_hires_scalef", section.imageScale);
        m_writer.createDictionary(library + "/images");
        if (const Image* image = section.image.get()) {
            m_writer.write(library + "/images/hires",
                           {.content = std::span(image->rgb), .shape = {image->height, image->width, 3}});
        }
    }

    /// Returns its path.
    QString writeEmbedding(const QString& name, const Table& axes)
    {
        std::vector<double> values;
        values.reserve(axes.columns.size() * axes.rowCount());
        for (int row = 0; row < axes.rowCount(); ++row) {
            for (const Column& axis : axes.columns)
                values.push_back(axis.numbers.at(row));
        }
        QString path = "obsm/" + m_obsm.addKey("X_" + name);
        m_writer.write(path,
                       {.content = std::span<const double>(values), .shape = {axes.rowCount(), axes.columnCount()}});
        return path;
    }

    void writeColours(const Column& column)
    {
        QStringList colours;
        for (const std::uint32_t colour : column.colours)
            colours << u"#%1"_s.arg(colour & 0xffffffU, 6, 16, QChar(u'0'));
        if (!colours.isEmpty())
            m_writer.write("uns/" + column.name + "_colors", Hdf5Values::of(colours));
    }

    void writePiece(const QString& resultKey, const QString& path, const Piece& piece)
    {
        m_writer.writeText(path + "/title", piece.title);
        if (piece.hasRowPerObservation() && piece.table.rowCount() != m_dataset.observationCount())
            throw InputError(Tr::tr("The result \"%1\" belongs to other data. Export it with those.").arg(piece.title));
        if (piece.kind == Piece::Kind::Embedding) {
            m_writer.writeText(path + "/stored_in", writeEmbedding(resultKey + '_' + piece.name, piece.table));
        } else if (piece.hasRowPerObservation()) {
            QStringList names;
            for (const Column& column : piece.table.columns)
                names << m_obs.add(column, resultKey + '_');
            m_writer.write(path + "/obs_columns", Hdf5Values::of(names));
        } else {
            QStringList index;
            while (index.size() < piece.table.rowCount())
                index << QString::number(index.size());
            m_writer.writeFrame(path + "/table", index, KeyedColumns(piece.table).columns);
        }
        UniqueNames keys;
        for (const NamedArray& array : piece.arrays)
            m_writer.write(path + "/arrays/" + keys.addKey(array.name),
                           {.content = std::span(array.values), .shape = array.shape});
    }

    void writeResult(const QString& key, const Result& result)
    {
        const QString path = "uns/tissuary/results/" + key;
        m_writer.writeText(path + "/title", result.title);
        m_writer.writeText(path + "/version", result.run.version);
        m_writer.writeText(path + "/seed", QString::number(result.run.seed));
        m_writer.writeText(
            path + "/parameters",
            QString::fromUtf8(QJsonDocument::fromVariant(result.run.parameters).toJson(QJsonDocument::Compact)));
        m_writer.write(path + "/warnings", Hdf5Values::of(result.warnings));
        UniqueNames keys;
        for (const Piece& piece : result.pieces)
            writePiece(key, path + "/pieces/" + keys.addKey(piece.name), piece);
    }

    const Dataset& m_dataset;
    ElementWriter m_writer;
    KeyedColumns m_obs;
    UniqueNames m_obsm;
};

/// Without this, a power cut soon after the renaming could leave an empty file in place of the old one.
bool reachesDisk([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && fsync(file.handle()) == 0;
#else
    return true;
#endif
}

} // namespace

void writeH5ad(const Dataset& dataset, const std::vector<Result>& results, OutputFolder& output, const QString& name,
               Progress& progress)
{
    const QString staged = output.stage(name);
    {
        Hdf5File file(staged, Hdf5File::Mode::Create, output.pathOf(name));
        DatasetWriter(dataset, file, progress).write(results);
        file.flush();
    }
    if (!reachesDisk(staged))
        throw InputError(output.pathOf(name), Tr::tr("The file cannot be written. Check that the disk has room."));
    progress.advance(1);
}

void writeH5ad(const Dataset& dataset, const std::vector<Result>& results, const QString& path, Progress& progress)
{
    const QFileInfo file(path);
    OutputFolder output(file.path(), dataset.inputPaths + QStringList(dataset.sourcePath));
    writeH5ad(dataset, results, output, file.fileName(), progress);
    output.commit();
}

} // namespace tissuary
