#include "app/Opener.h"

#include "app/MainWindow.h"
#include "core/data/InputError.h"
#include "core/regions/GeoJson.h"
#include "core/slides/SlideFile.h"
#include "widgets/forms/OpenDialog.h"
#include "widgets/forms/Questions.h"
#include "widgets/panels/Banner.h"
#include <QPointer>

namespace tissuary {

using Kind = Inspection::Kind;

void Opener::open(const QStringList& paths, Asking asking)
{
    std::vector<OpenOptions> inputs;
    for (const QString& path : paths)
        inputs.push_back({.path = path});
    open(inputs, asking);
}

void Opener::open(const std::vector<OpenOptions>& inputs, Asking asking)
{
    if (inputs.empty())
        return;
    m_window.banner().dismiss();
    for (const OpenOptions& input : inputs) {
        const QString project = ProjectFolder::at(input.path);
        if (project.isEmpty())
            continue;
        if (inputs.size() == 1)
            m_window.keeper().open(project);
        else
            m_window.banner().report(tr("Open a project by itself. More data can be added to it afterwards."));
        return;
    }
    m_window.document().jobs().start(
        tr("Look at %1").arg(QDir(inputs.front().path).dirName()),
        [inputs](Progress& progress) {
            std::vector<Input> inspected;
            inspected.reserve(inputs.size());
            for (const OpenOptions& input : inputs) {
                if (isSlide(input.path))
                    inspected.push_back({input, {}, Input::Picture::Scan});
                else if (isGeoJson(input.path))
                    inspected.push_back({input, {}, Input::Picture::Regions});
                else
                    inspected.push_back({input, inspect(input.path, progress)});
            }
            return inspected;
        },
        [this, asking](std::vector<Input> inspected) { confirm(std::move(inspected), 0, asking); });
}

void Opener::confirm(std::vector<Input> inputs, std::size_t first, Asking asking)
{
    const auto needsAsking = [asking](const Input& input) {
        return (asking == Asking::Always && input.picture == Input::Picture::None) ||
               std::ranges::any_of(input.inspection.choices,
                                   [&](const OpenChoice& choice) {
                                       return choice.worthAsking && (input.options.*choice.setting).isEmpty();
                                   }) ||
               (!input.inspection.genesInIsSure && !input.options.genesIn) ||
               (asking == Asking::IfNeeded && !input.inspection.preview.empty());
    };
    while (first < inputs.size() && !needsAsking(inputs[first]))
        ++first;
    if (first == inputs.size()) {
        read(inputs);
        return;
    }
    auto* dialog = new OpenDialog(inputs[first].options, inputs[first].inspection, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, inputs, first, asking]() mutable {
        inputs[first].options = dialog->options();
        inputs[first].inspection.kind = dialog->kind();
        confirm(inputs, first + 1, asking);
    });
    connect(dialog, &OpenDialog::surveyWanted, this, [this, dialog] { survey(*dialog); });
    survey(*dialog);
    dialog->open();
}

void Opener::survey(OpenDialog& dialog)
{
    if (dialog.kind() != Kind::Data && dialog.kind() != Kind::CountTable)
        return;
    m_window.document().jobs().start(
        tr("Look at %1").arg(QDir(dialog.options().path).dirName()),
        [options = dialog.options()](Progress& progress) -> std::pair<Survey, QString> {
            try {
                return {surveyInput(options, progress), {}};
            } catch (const InputError& error) {
                return {{}, error.message()};
            }
        },
        [this, shown = QPointer(&dialog), number = ++m_surveyCount](const std::pair<Survey, QString>& found) {
            if (shown && number == m_surveyCount)
                shown->showSurvey(found.first, found.second);
        });
}

void Opener::read(const std::vector<Input>& inputs)
{
    std::vector<OpenOptions> samples;
    Session::Additions additions;
    std::vector<Input> pictures;
    for (const Input& input : inputs) {
        const OpenOptions& options = input.options;
        switch (input.inspection.kind) {
        case Kind::Data:
        case Kind::CountTable:
        case Kind::SampleSheet:
        case Kind::TimeCourse:
            if (input.picture == Input::Picture::None)
                samples.emplace_back(options).asRecords = input.inspection.kind == Kind::TimeCourse;
            else
                pictures.push_back(input);
            break;
        case Kind::Annotations:
            additions.annotationPaths << options.path;
            break;
        case Kind::GeneAliases:
            additions.aliasesPath = options.path;
            break;
        case Kind::GeneSets:
            m_window.session().addGeneSets(options.path);
            break;
        }
    }
    if (samples.empty()) {
        if (!additions.annotationPaths.isEmpty() || !additions.aliasesPath.isEmpty())
            m_window.session().add(additions);
        std::ranges::for_each(pictures, [this](const Input& picture) { readPicture(picture); });
        return;
    }
    // Scans and regions that come with data belong to them, and so wait for them.
    const JobPtr opening = m_window.session().open(samples, additions);
    const auto waiting = std::make_shared<QMetaObject::Connection>();
    *waiting =
        connect(&m_window.document().jobs(), &Jobs::ended, this, [this, opening, pictures, waiting](const JobPtr& job) {
            if (job != opening)
                return;
            if (job->outcome == Job::Outcome::Finished)
                std::ranges::for_each(pictures, [this](const Input& picture) { readPicture(picture); });
            disconnect(*waiting);
        });
}

void Opener::readPicture(const Input& input)
{
    const QString path = input.options.path;
    const DataEntry* entry = m_window.document().current();
    const int section = m_window.activeSection();
    if (input.picture == Input::Picture::Regions && section < 0) {
        m_window.banner().report(
            tr("Regions are added to a section or a slide. Open that first, then drop this file on it."));
    } else if (input.picture == Input::Picture::Regions) {
        m_window.slides().importRegions(path, section);
    } else if (section < 0 || entry->dataset->observationCount() == 0) {
        m_window.slides().openAlone(path);
    } else {
        ask(&m_window, tr("Is this the scan of %1?").arg(entry->dataset->sections[section].name),
            QFileInfo(path).fileName(), {tr("Put it under the spots"), tr("Open it by itself"), tr("Cancel")},
            [this, path, entry, section](int answer) {
                if (answer == 0 && m_window.document().current() == entry)
                    m_window.slides().attach(path, section);
                else if (answer == 1)
                    m_window.slides().openAlone(path);
            });
    }
}

} // namespace tissuary
