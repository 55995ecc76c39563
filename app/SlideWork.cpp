#include "app/SlideWork.h"

#include "core/data/InputError.h"
#include "core/io/output/OutputFolder.h"
#include "core/io/tissue/ScanData.h"
#include "core/regions/GeoJson.h"
#include "core/slides/SlideFile.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/Questions.h"
#include "widgets/theme/Controls.h"
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>

namespace tissuary {
namespace {

/// From the pixels in which other programs see the section to full-resolution ones.
QTransform fileToFullRes(const DataEntry& entry, int section)
{
    const auto scan = entry.scans.find(section);
    return scan != entry.scans.end() && scan->second.file ? toTransform(scan->second.slideToFullRes()) : QTransform();
}

/// All that the section's spots and picture cover.
QRectF extentOf(const DataEntry& entry, int index)
{
    const Section& section = entry.dataset->sections[index];
    const Scan scan = scanInUse(entry, index);
    QSize picture = section.image ? QSize(section.image->width, section.image->height) : QSize(0, 0);
    picture = scan.slide ? scan.slide->sizePx() : picture;
    const double margin = 3 * section.pitchFullResPx;
    const QRectF spots = QPolygonF(QList<QPointF>(section.fullResPx.begin(), section.fullResPx.end())).boundingRect();
    return toTransform(scan.slideToFullRes()).mapRect(QRectF({}, picture)) |
           spots.adjusted(-margin, -margin, margin, margin);
}

} // namespace

SlideWork::SlideWork(Document& document, Session& session, QWidget& window)
    : m_document(document), m_session(session), m_window(window)
{
    connect(&session, &Session::opened, this, &SlideWork::attachOriginals);
}

void SlideWork::openAlone(const QString& path)
{
    m_document.jobs().start(
        tr("Open %1").arg(QFileInfo(path).fileName()),
        [path](Progress& progress) { return std::pair(openScan(path, {}, progress), FileReference::to(path)); },
        [this](const std::pair<DatasetPtr, FileReference>& opened) {
            m_document.addDataset(opened.first);
            m_document.amend(opened.first, Change::Image, [&](DataEntry& entry) {
                entry.scans[0] = {opened.second, opened.first->sections[0].scan, {}};
            });
        });
}

void SlideWork::attach(const QString& path, int section)
{
    const DatasetPtr dataset = m_document.current()->dataset;
    m_document.jobs().start(
        tr("Attach %1").arg(QFileInfo(path).fileName()),
        [path, dataset, section](Progress& progress) {
            Scan scan{FileReference::to(path), openSlide(path, progress), {}};
            const Placement placement = placeSlide(*scan.slide, dataset->sections[section]);
            scan.placed = placement.slideToFullRes;
            return std::pair(scan, placement.warnings);
        },
        [this, dataset, section](const std::pair<Scan, QStringList>& attached) {
            setScan(m_document, dataset, tr("attach a scan"), section, attached.first, true);
            if (!attached.second.isEmpty())
                emit m_session.failure(attached.second.join(u' '));
        });
}

void SlideWork::showChannels(int section, const std::vector<Channel>& channels)
{
    const DatasetPtr dataset = m_document.current()->dataset;
    const Scan scan = scanInUse(*m_document.current(), section);
    if (m_mixing)
        m_mixing->progress.cancel();
    if (!scan.file)
        return;
    m_mixing = m_document.jobs().start(
        tr("Mix the channels"),
        [path = scan.file->path, old = scan.asInVersion2, channels](Progress& progress) {
            return openSlide(path, progress, old, channels);
        },
        [this, dataset, section](const std::shared_ptr<const Slide>& slide) {
            const DataEntry* entry = m_document.find(dataset);
            Scan mixed = entry != nullptr ? scanInUse(*entry, section) : Scan();
            mixed.slide = slide;
            mixed.channels = slide->channels();
            if (mixed.file)
                setScan(m_document, dataset, tr("change the channels"), section, mixed, true);
        });
}

void SlideWork::attachOriginals(const DatasetPtr& dataset)
{
    for (int index = 0; index < std::ssize(dataset->sections); ++index) {
        const Section& section = dataset->sections[index];
        // Each takes hundreds of megabytes, so with many sections it is left to the user to attach those needed.
        if (section.originalImagePath.isEmpty() || section.scan || dataset->sections.size() > 2)
            continue;
        m_document.jobs().start(
            tr("Open %1").arg(QFileInfo(section.originalImagePath).fileName()),
            [path = section.originalImagePath, placed = section.originalImageToFullRes](Progress& progress) {
                return Scan{FileReference::to(path), openSlide(path, progress), placed};
            },
            [this, dataset, index](const Scan& scan) {
                m_document.amend(dataset, Change::Image,
                                 [&](DataEntry& entry) { entry.scans.try_emplace(index, scan); });
            });
    }
}

std::vector<SlideWork::Wanted> SlideWork::unopenedScans() const
{
    std::vector<Wanted> wanted;
    for (const DataEntryPtr& entry : m_document.entries()) {
        for (const auto& [section, scan] : entry->scans) {
            if (scan.file && !scan.slide)
                wanted.push_back({entry->dataset, section, *scan.file, scan.asInVersion2, scan.channels});
        }
    }
    return wanted;
}

void SlideWork::openScans(const std::function<QString(const FileReference&)>& find, bool mayAsk)
{
    if (unopenedScans().empty())
        return;
    m_document.jobs().start(
        tr("Open the scans"),
        [wanted = unopenedScans(), find](Progress& progress) {
            std::vector<Wanted> opened;
            for (Wanted each : wanted) {
                const Progress::Part part(progress,
                                          static_cast<double>(opened.size() + 1) / static_cast<double>(wanted.size()));
                each.file.path = find(each.file);
                if (each.file.path.isEmpty())
                    continue;
                each.slide = openSlide(each.file.path, progress, each.asInVersion2, each.channels);
                opened.push_back(each);
            }
            return opened;
        },
        [this, mayAsk](const std::vector<Wanted>& opened) {
            for (const Wanted& each : opened) {
                m_document.amend(each.dataset, Change::Image, [&](DataEntry& entry) {
                    if (const auto scan = entry.scans.find(each.section);
                        scan != entry.scans.end() && !scan->second.slide) {
                        scan->second.file = each.file;
                        scan->second.slide = each.slide;
                    }
                });
            }
            if (const std::vector<Wanted> missing = unopenedScans(); !missing.empty() && mayAsk)
                askWhereScansWent();
            else if (!missing.empty())
                emit m_session.failure(
                    tr("The scan %1 was not found there: a file counts only if its content is the same. Regions "
                       "and alignment are kept. To try again, choose File > Scan > Find missing scans.")
                        .arg(QFileInfo(missing.front().file.path).fileName()));
        });
}

void SlideWork::reopenScans()
{
    openScans([](const FileReference& file) { return file.matches(file.path) ? file.path : QString(); }, true);
}

void SlideWork::askWhereScansWent()
{
    const std::vector<Wanted> missing = unopenedScans();
    const QString path = missing.front().file.path;
    const QString detail =
        missing.size() == 1
            ? tr("It was last seen at %1. Everything else has been opened.")
            : tr("The first was last seen at %1. Show where one is, and the others will be looked for around it.");
    ask(&m_window,
        missing.size() == 1 ? tr("Where is the scan %1?").arg(QFileInfo(path).fileName())
                            : tr("Where are the %1 scans?").arg(missing.size()),
        detail.arg(QDir::toNativeSeparators(path)), {tr("Find it…"), tr("Go on without")}, [this, path](int answer) {
            if (answer == 0)
                askWhichFile(&m_window, tr("Find %1").arg(QFileInfo(path).fileName()),
                             [this](const QString& found) { locate(found); });
        });
}

void SlideWork::locate(const QString& path)
{
    const auto find = [path, missing = unopenedScans()](const FileReference& file) {
        const auto shown = std::ranges::find_if(missing, [&](const Wanted& each) { return each.file.matches(path); });
        return file.matches(path) ? path : file.foundLike(shown != missing.end() ? shown->file.path : file.path, path);
    };
    openScans(find, false);
}

void SlideWork::showLabel(int section)
{
    m_document.jobs().start(
        tr("Read the label"),
        [path = m_document.current()->scans.at(section).file->path](Progress&) { return readLabelPage(path); },
        [this](const std::optional<Image>& label) {
            if (!label) {
                emit m_session.remark(tr("This scan has no picture of its label."));
                return;
            }
            const QImage image(label->rgb.data(), label->width, label->height, qsizetype{3} * label->width,
                               QImage::Format_RGB888);
            auto* picture = new QLabel;
            picture->setPixmap(
                QPixmap::fromImage(image.scaled(420, 420, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy()));
            auto* dialog = new QDialog(&m_window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setWindowTitle(tr("The slide's label"));
            auto* layout = new QVBoxLayout(dialog);
            layout->addWidget(picture);
            layout->addWidget(
                makeParagraph(tr("It may show patient details, and is never saved or exported."), "muted"));
            dialog->open();
        });
}

void SlideWork::importRegions(const QString& path, int section)
{
    const DataEntry& entry = *m_document.current();
    m_document.jobs().start(
        tr("Open %1").arg(QFileInfo(path).fileName()),
        [path, section, dataset = entry.dataset, toFullRes = fileToFullRes(entry, section),
         extent = extentOf(entry, section)](Progress& progress) {
            RegionFile file = readGeoJson(path, progress);
            std::vector<RegionEntry> regions;
            int outside = 0;
            for (Region& region : file.regions) {
                progress.throwIfCancelled();
                region.shape = mapped(region.shape, toFullRes);
                outside += extent.contains(region.shape.bounds().center()) ? 0 : 1;
                regions.emplace_back(region, section, *dataset);
            }
            if (outside > 0) {
                file.notes
                    << tr("Regions that lie outside this section: %1 of %2. The file may belong to another slide. They have "
                          "been kept; Edit > Undo takes them all out again.")
                           .arg(formatCount(outside), formatCount(static_cast<double>(regions.size())));
            }
            return std::pair(file, regions);
        },
        [this, path, dataset = entry.dataset](const std::pair<RegionFile, std::vector<RegionEntry>>& read) {
            const auto& [file, regions] = read;
            for (auto colour = file.classColours.begin(); colour != file.classColours.end(); ++colour)
                m_document.suggestColour(colour.key(), *colour);
            const int added = addRegions(m_document, dataset, tr("add regions"), regions);
            emit m_session.remark(tr("Regions added: %1").arg(formatCount(added)));
            if (!file.notes.isEmpty())
                emit m_session.failure(InputError(QFileInfo(path).fileName(), file.notes.join(u' ')).message());
        });
}

void SlideWork::exportRegions(const QString& path, int section)
{
    const DataEntry& entry = *m_document.current();
    RegionFile file;
    for (const RegionEntry& each : entry.regions) {
        if (each.section != section)
            continue;
        file.regions.push_back(each.region);
        if (!each.region.className.isEmpty())
            file.classColours[each.className()] = m_document.labelColours().of(each.className());
    }
    m_session.exportTo(path, [file, path, toFile = fileToFullRes(entry, section).inverted()](Progress&) mutable {
        for (Region& region : file.regions)
            region.shape = mapped(region.shape, toFile);
        writeFile(path, toGeoJson(file));
    });
}

} // namespace tissuary
