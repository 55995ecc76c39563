#include "widgets/canvas/TissueView.h"

#include "core/data/InputError.h"
#include "core/io/Inspect.h"
#include "widgets/canvas/Overview.h"
#include "widgets/document/RegionEdits.h"
#include <QContextMenuEvent>
#include <QTimer>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

QRectF withMargin(const QRectF& spots, const Section& section)
{
    const double margin = 2 * std::max(section.pitchFullResPx, section.spotDiameterFullResPx);
    return spots.adjusted(-margin, -margin, margin, margin);
}

std::vector<Control::Option> binSizesAt(const QString& path)
{
    std::vector<Control::Option> sizes;
    Progress progress;
    try {
        for (const OpenChoice& choice : inspect(path, progress).choices) {
            for (const OpenChoice::Option& option :
                 choice.setting == &OpenOptions::binSize ? choice.options : std::vector<OpenChoice::Option>())
                sizes.push_back({option.value, option.label});
        }
    } catch (const InputError&) {
        return {}; // A project outlives the folder that it was made from.
    }
    return sizes;
}

} // namespace

TissueView::TissueView(Document& document)
    : CanvasView(document), m_spotLayer(*this, [this] { redraw(); }), m_cells(*this, [this] { redraw(); }),
      m_regions(*this, document), m_nuclei(*this, [this] { redraw(); }), m_zones(*this, document),
      m_bins(*this, [this] { chooseSection(); })
{
    new Overview(*this, document);
}

void TissueView::prepare(Changes changes)
{
    if (changes.testFlag(Change::Data))
        chooseSection();
    if (changes.testAnyFlags(Change::Image | Change::Appearance))
        choosePicture();
    if (changes.testAnyFlags(Change::Measures | Change::Image)) {
        setSpots({m_section.observations, m_section.fullResPx}, bounds());
        m_spotLayer.setSpots(spots().observations, spots().positions, m_section.pitchFullResPx);
    }
    if (changes.testFlag(Change::Regions))
        m_regions.update(m_index);
    if (changes.testAnyFlags(Change::Colours | Change::Appearance | Change::Image))
        m_spotLayer.outline(isColoured() && document().appearance().territories &&
                                    colouring().source != Colouring::Source::Pies &&
                                    colouring().source != Colouring::Source::Overlay
                                ? &colours()
                                : nullptr);
    if (changes.testAnyFlags(Change::Results | Change::Image)) {
        m_nuclei.update(entry(), m_index);
        m_zones.update(m_index);
    }
    if (changes.testAnyFlags(Change::Colours | Change::Image))
        m_cells.chooseGenes(entry(), m_index, m_index >= 0 ? colouring() : Colouring(),
                            isColoured() ? colours().legend : Legend());
    writeHeader();
}

void TissueView::chooseSection()
{
    const std::vector<Section> none;
    const std::vector<Section>& sections = entry() != nullptr ? entry()->dataset->sections : none;
    std::vector<Control::Option> options;
    options.reserve(sections.size());
    for (int index = 0; index < std::ssize(sections); ++index)
        options.push_back({QString::number(index), sections[index].name});
    const Control control = choice("section", tr("Section"), options);
    m_index = sections.empty() ? -1 : control.shown.value.toInt();
    // A panel whose spots are all elsewhere, as when split by sample, goes to them.
    const auto hasSpots = [this](const Section& section) {
        return std::ranges::any_of(section.observations, [this](int i) { return shows(i); });
    };
    if (facet() && m_index >= 0 && !hasSpots(sections[m_index]) && std::ranges::any_of(sections, hasSpots))
        m_index = static_cast<int>(std::ranges::find_if(sections, hasSpots) - sections.begin());
    setControls({facet() && std::ranges::count_if(sections, hasSpots) < 2 ? Control() : control, binSizes()});

    const std::shared_ptr<const Image> before = m_section.image;
    m_section = m_index >= 0 ? sections[m_index] : document().opening().value_or(Section());
    if (m_section.image != before)
        m_ownImage = m_section.image ? slideOf(m_section.image) : nullptr;
    setAdvice(m_index >= 0 || document().opening()
                  ? QString()
                  : tr("These data have no positions on a tissue. To add some, choose File > Open with options."));
}

Control TissueView::binSizes()
{
    const Dataset* dataset =
        m_index >= 0 && !facet() && entry()->dataset->sections.size() == 1 ? entry()->dataset.get() : nullptr;
    const QString path =
        dataset != nullptr && (dataset->sections.front().squares || dataset->ids.value(0).startsWith(u"cellid_"))
            ? dataset->sourcePath
            : QString();
    if (std::exchange(m_binsOf, path) != path) {
        m_bins.clear();
        if (!path.isEmpty())
            m_bins.request([path] { return binSizesAt(path); });
    }
    if (dataset == nullptr || m_bins.value() == nullptr)
        return {};
    const QString own = dataset->sections.front().squares
                            ? QString::number(dataset->ids.value(0).section(u'_', 1, 1).remove("um").toInt())
                            : u"cells"_s;
    // Another size is other data, which open beside these.
    if (const QString wanted = setting("bins"); !wanted.isEmpty()) {
        QJsonObject others = settings();
        others.remove("bins");
        QTimer::singleShot(0, this, [this, others, wanted, own] {
            setSettings(others);
            if (wanted != own)
                emit document().binsRequested(m_binsOf, wanted);
        });
    }
    return choice("bins", tr("Bins"), *m_bins.value(), own);
}

void TissueView::choosePicture()
{
    const double scale = 1 / m_section.imageScale;
    m_scan = m_index >= 0 ? scanInUse(*entry(), m_index) : Scan{{}, {}, {.m11 = scale, .m22 = scale}};
    const std::shared_ptr<const Slide> source = m_scan.slide ? m_scan.slide : m_ownImage;
    const ImageAdjustment& adjustment = document().appearance().image;
    const bool same = m_source == source && m_adjustment == adjustment;
    m_source = source;
    m_adjustment = adjustment;
    if (!source) {
        m_picture.reset();
        return;
    }
    const QString subject = m_section.name + u'\n' + (entry() != nullptr ? entry()->dataset->sourcePath : QString());
    m_picture = {same ? m_picture->slide : adjusted(source, adjustment), toTransform(m_scan.slideToFullRes()),
                 document().appearance().imageOpacity, subject};
}

QRectF TissueView::bounds() const
{
    if (m_section.fullResPx.empty())
        return m_picture ? m_picture->slideToScene.mapRect(QRectF({}, m_picture->slide->sizePx())) : QRectF();
    QRectF bounds = withMargin(boundsOf(m_section.fullResPx), m_section);
    if (!facet() || !umPerUnit())
        return bounds;
    // Panels share one magnification, at which the largest section fits.
    const QPointF centre = bounds.center();
    for (const Section& other : entry()->dataset->sections) {
        if (other.umPerFullResPx)
            bounds.setSize(bounds.size().expandedTo(withMargin(boundsOf(other.fullResPx), other).size() *
                                                    *other.umPerFullResPx / *umPerUnit()));
    }
    bounds.moveCenter(centre);
    return bounds;
}

void TissueView::writeHeader()
{
    QStringList subtitle;
    if (entry() != nullptr && entry()->dataset->simulated)
        subtitle << tr("simulated");
    else if (m_scan.slide)
        subtitle << tr("full scan");
    else if (m_section.image)
        subtitle << (m_section.imageScale < 0.9 ? tr("reduced image") : tr("image"));
    if (isColoured())
        subtitle << colours().legend.title;
    if (document().opening())
        subtitle << tr("reading the counts…");
    setHeader(m_section.name.isEmpty() || facet() ? tr("Tissue") : m_section.name, subtitle.join(tr(" · ")));
}

bool TissueView::isColoured() const
{
    return entry() != nullptr && (!colours().codes.empty() || !colours().values.empty());
}

const void* TissueView::link() const
{
    return !facet() && document().appearance().linkedSections ? &staticMetaObject : CanvasView::link();
}

double TissueView::spotDiameterPx() const
{
    const Appearance& appearance = document().appearance();
    const double truePx = m_section.spotDiameterFullResPx * viewport().pxPerUnit;
    if (appearance.trueSize || !appearance.filled || !isColoured())
        return std::max(truePx, 1.5);
    // Far out, spots touch, so that their colour is not lost in the stain. They shrink to their true size on the way
    // in.
    const double pitchPx = m_section.pitchFullResPx * viewport().pxPerUnit;
    const double closeness = std::clamp((pitchPx - 16) / 24, 0.0, 1.0);
    // Scattered cells lie further apart on the whole than nearest neighbours do, and as specks would look pale.
    const double speckPx = entry()->dataset->kind() == DataKind::CellsInTissue ? std::min(1.7 * pitchPx, 3.0) : 0;
    return appearance.pointSize * std::max({truePx, std::lerp(pitchPx, truePx, closeness), speckPx, 1.5});
}

QString TissueView::caption() const
{
    const auto signedPercent = [](double value) { return QString::asprintf("%+d", qRound(100 * value)); };
    QStringList parts;
    if (m_adjustment.channel != ImageAdjustment::Channel::All)
        parts << (m_adjustment.channel == ImageAdjustment::Channel::Eosin ? tr("eosin only") : tr("haematoxylin only"));
    if (m_adjustment.brightness != 0)
        parts << tr("brightness %1").arg(signedPercent(m_adjustment.brightness));
    if (m_adjustment.contrast != 0)
        parts << tr("contrast %1").arg(signedPercent(m_adjustment.contrast));
    if (m_source->isDamaged())
        parts << tr("hatched parts of the scan are damaged");
    return parts.join(tr(" · "));
}

void TissueView::clickAt(const QPointF& px, SelectMode mode)
{
    const int region = observationAt(px) < 0 ? m_regions.regionAround(px) : m_regions.regionAt(px);
    chooseRegion(document(), region);
    if (region < 0) {
        CanvasView::clickAt(px, mode);
        return;
    }
    const RegionEntry& chosen = entry()->regions[region];
    document().select(Selection::ofMembers(entry()->dataset->observationCount(), *chosen.members, chosen.title()),
                      mode);
}

void TissueView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_index < 0)
        return;
    chooseRegion(document(), m_regions.regionAround(event->pos()));
    emit document().tissueMenuRequested(
        event->globalPos(), m_index,
        observationAt(event->pos(), std::max(24.0, 3 * m_section.pitchFullResPx * viewport().pxPerUnit)));
}

void TissueView::addLandmark(const QLineF& line)
{
    Scan scan = m_scan;
    scan.landmarks.push_back({m_picture->slideToScene.inverted().map(line.p1()), line.p2()});
    setScan(document(), entry()->dataset, tr("add a landmark"), m_index, scan, false);
}

std::unique_ptr<Gesture> TissueView::beginGesture(const QPointF& px, SelectMode mode)
{
    const Tool tool = document().tools().tool;
    const auto length = [this](const QLineF& line) { return formatLength(line.length(), m_section); };
    // A scan that has gone missing keeps its alignment for when it is found.
    const bool missing =
        m_index >= 0 && !m_scan.file && entry()->scans.contains(m_index) && entry()->scans.at(m_index).file;
    if (tool == Tool::Align && m_picture && m_index >= 0 && !missing)
        return beginLine(*this, px, length, [this](const QLineF& line) { addLandmark(line); });
    std::unique_ptr<Gesture> gesture = m_regions.beginGesture(px, mode);
    if (!gesture && tool == Tool::Move && mode == SelectMode::Replace)
        gesture = m_zones.beginGesture(px);
    return gesture ? std::move(gesture) : CanvasView::beginGesture(px, mode);
}

QMarginsF TissueView::marginsPx() const
{
    // On paper the scale bar lies below the tissue.
    return {0, 0, 0, document().paper() && !(facet() && facet()->sharesScaleBar) ? 36.0 : 0};
}

Scene TissueView::describe(const Theme& theme) const
{
    const Appearance& appearance = document().appearance();
    const bool pictured = m_picture && appearance.imageOpacity > 0;
    Scene scene{.slide = pictured ? m_picture : std::nullopt,
                .scaleBar = ScaleBar{umPerUnit()},
                .caption = pictured ? caption() : QString()};
    if (facet() && facet()->sharesScaleBar)
        scene.scaleBar.reset();
    // A close-up keeps all that the user framed.
    scene.footPx = camera().contains("scale") ? 0 : marginsPx().bottom();
    if (appearance.spotsVisible) {
        const SpotLayer::Content content{.entry = entry(),
                                         .colours = isColoured() ? &colours() : nullptr,
                                         .pies = isColoured() && colouring().source == Colouring::Source::Pies,
                                         .cloud = cloud(pictured ? Theme::light().card : theme.card, pictured),
                                         .background = pictured ? Theme::light().card : theme.card,
                                         .diameter = spotDiameterPx() / viewport().pxPerUnit};
        m_spotLayer.addTo(scene, content, appearance, viewport());
        m_cells.addShapes(scene, m_section, spots().observations, spots().positions, content, appearance, viewport());
    }
    if (appearance.transcriptsVisible)
        m_cells.addTranscripts(scene, viewport());
    if (appearance.nucleiVisible)
        m_nuclei.addTo(scene, viewport());
    m_zones.addTo(scene);
    m_regions.addTo(scene);

    for (std::size_t i = 0; document().tools().tool == Tool::Align && m_picture && i < m_scan.landmarks.size(); ++i) {
        const Landmark& landmark = m_scan.landmarks[i];
        scene.segments.push_back(
            {{m_picture->slideToScene.map(landmark.slidePx), landmark.fullResPx}, QString::number(i + 1)});
    }
    return scene;
}

} // namespace tissuary
