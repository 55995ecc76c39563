#include "widgets/panels/GroupEdits.h"

#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/forms/Questions.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/theme/Controls.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

const Result& fittedGroups(const DataEntry& entry)
{
    return *entry.results[entry.resultIndex(&ResultLayout::groups)].fitted;
}

bool hasResolution(const Result& result)
{
    const Analysis* analysis = findAnalysis(result.run.command);
    const Parameter* resolution = analysis != nullptr ? analysis->parameter("resolution") : nullptr;
    return resolution != nullptr && resolution->revisable;
}

void requestEdit(Document& document, const QString& text, const QString& edit)
{
    emit document.revisionRequested(
        Revision::adding(fittedGroups(*document.current()).run.command, text, "edit", edit));
}

void offerEnds(Document& document, const Table& ends, const QString& branch, QMenu& menu)
{
    for (int row = 0; row < ends.rowCount(); ++row) {
        const QString name = ends.column("branch").text(row);
        const bool kept = ends.column("kept").text(row) == u"true";
        if (kept && name != branch)
            continue;
        menu.addAction(plainMenuText(kept ? Tr::tr("Remove this end") : Tr::tr("Add the possible end %1").arg(name)),
                       &document,
                       [&document, edit = QString((kept ? u"remove=#"_s : u"add=#"_s) + ends.column("row").text(row))] {
                           requestEdit(document, Tr::tr("change the ends"), edit);
                       });
    }
}

/// For each cluster of that type: its runner-up, and then the other types.
void offerOtherNames(Document& document, const Table& suggestions, const QStringList& types, int code, QMenu& menu)
{
    for (int row = 0; row < suggestions.rowCount(); ++row) {
        if (suggestions.column("cell_type").text(row) != types[code])
            continue;
        const QString cluster = suggestions.column("cluster").text(row);
        QMenu* names = menu.addMenu(plainMenuText(Tr::tr("Change cluster %1 to").arg(cluster)));
        QStringList others = QStringList(suggestions.column("runner_up").text(row)) + types + QStringList("Unknown");
        others.removeDuplicates();
        others.removeAll(QString());
        others.removeAll(types[code]);
        const auto give = [&document, cluster](const QString& name) {
            requestEdit(document, Tr::tr("name cluster %1").arg(cluster), cluster + u'=' + name);
        };
        for (const QString& name : others) {
            const bool next = name == suggestions.column("runner_up").text(row);
            names->addAction(plainMenuText(next ? Tr::tr("%1 (runner-up)").arg(name) : name), &document,
                             [give, name] { give(name); });
        }
        names->addAction(Tr::tr("Another name…"), &document,
                         [give, parent = menu.parentWidget()] { askName(parent, Tr::tr("Cell type"), give); });
    }
}

} // namespace

void requestMerge(Document& document, int code, int into)
{
    const DataEntry& entry = *document.current();
    const Result& fitted = fittedGroups(entry);
    const QStringList names = namesIn(fitted, Named::Group);
    const QString text = Tr::tr("merge %1").arg(entry.groupLabel(code));
    if (entry.hasHubs())
        emit document.revisionRequested(
            Revision::adding(fitted.run.command, text, "merge-hubs", QString("%1+%2").arg(into + 1).arg(code + 1)));
    else
        requestEdit(document, text,
                    fitted.find("suggestions") != nullptr ? QString(names[code] + u'=' + names[into])
                                                          : QString("merge=" + names[into] + u'+' + names[code]));
}

void offerGroupEdits(Document& document, int code, QMenu& menu)
{
    const DataEntry& entry = *document.current();
    const Result& fitted = fittedGroups(entry);
    const QStringList names = namesIn(fitted, Named::Group);
    const Piece* suggestions = fitted.find("suggestions");
    menu.addSeparator();
    if (const Piece* ends = fitted.find("ends")) {
        offerEnds(document, ends->table, names[code], menu);
        return;
    }
    if (suggestions != nullptr) {
        offerOtherNames(document, suggestions->table, names, code, menu);
    } else if (!entry.hasHubs()) {
        const QString& title = presentationOf(fitted).splitTitle;
        menu.addAction(title.isEmpty() ? Tr::tr("Split into smaller clusters") : title, &document,
                       [&document, text = Tr::tr("split %1").arg(entry.groupLabel(code)), name = names[code]] {
                           requestEdit(document, text, "split=" + name);
                       });
    }
    QMenu* merge = menu.addMenu(Tr::tr("Merge into"));
    for (int other = 0; other < names.size(); ++other) {
        if (other != code)
            merge->addAction(plainMenuText(entry.groupLabel(other)), &document,
                             [&document, code, other] { requestMerge(document, code, other); });
    }
    if (entry.hasHubs()) {
        menu.addAction(Tr::tr("Number and scale of hubs…"), &document, [&document] { adjustHubs(document); });
    } else if (suggestions == nullptr) {
        menu.addAction(Tr::tr("Cluster all again…"), &document, [&document, run = fitted.run] {
            RunRecord fresh = run;
            fresh.parameters.remove("edit");
            emit document.rerunRequested(fresh);
        });
    }
}

QWidget* makeResolutionSlider(Document& document)
{
    static constexpr std::array steps{0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.2, 1.6, 2.0, 3.0, 5.0};
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QLabel* label = makeLabel({}, "hint");
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("resolutionSlider");
    slider->setAccessibleName(Tr::tr("Resolution"));
    slider->setToolTip(plainToolTip(Tr::tr("More or fewer clusters, on the same map. Merges and splits are dropped.")));
    slider->setRange(0, steps.size() - 1);
    slider->setPageStep(1);
    slider->setTracking(false);
    layout->addWidget(label);
    layout->addWidget(slider, 1);
    const auto say = [label](double resolution) {
        label->setText(Tr::tr("Resolution %L1").arg(resolution, 0, 'f', 2));
    };
    const auto follow = [&document, row, slider, say] {
        const DataEntry* entry = document.current();
        const bool shown = entry != nullptr && entry->colouring.source == Colouring::Source::Groups &&
                           entry->groups() != nullptr && hasResolution(fittedGroups(*entry));
        row->setVisible(shown);
        if (!shown || slider->isSliderDown())
            return;
        const double resolution = fittedGroups(*entry).run.parameters["resolution"].toDouble();
        const QSignalBlocker quiet(slider);
        slider->setValue(static_cast<int>(std::ranges::lower_bound(steps, resolution) - steps.begin()));
        say(resolution);
    };
    QObject::connect(&document, &Document::changed, row, [follow](Changes changes) {
        if (changes.testAnyFlags(Change::Colours | Change::Results))
            follow();
    });
    QObject::connect(slider, &QSlider::sliderMoved, row, [say](int step) { say(steps.at(step)); });
    QObject::connect(slider, &QSlider::valueChanged, row, [&document, say](int step) {
        say(steps.at(step));
        emit document.revisionRequested({fittedGroups(*document.current()).run.command, Tr::tr("change the resolution"),
                                         [resolution = steps.at(step)](const QVariantMap& now) {
                                             return now["resolution"].toDouble() == resolution
                                                        ? QVariantMap()
                                                        : QVariantMap{{"resolution", resolution}, {"edit", {}}};
                                         }});
    });
    row->hide();
    return row;
}

} // namespace tissuary
