#include "app/Opener.h"

#include "app/MainWindow.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/OpenDialog.h"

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
            for (const OpenOptions& input : inputs)
                inspected.push_back({input, inspect(input.path, progress)});
            return inspected;
        },
        [this, asking](std::vector<Input> inspected) { confirm(std::move(inspected), 0, asking); });
}

void Opener::confirm(std::vector<Input> inputs, std::size_t first, Asking asking)
{
    const auto needsAsking = [asking](const Input& input) {
        return asking == Asking::Always ||
               std::ranges::any_of(input.inspection.choices,
                                   [&](const OpenChoice& choice) {
                                       return choice.worthAsking && (input.options.*choice.setting).isEmpty();
                                   }) ||
               (asking == Asking::IfNeeded && input.inspection.kind != Kind::Data);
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
    dialog->open();
}

void Opener::read(const std::vector<Input>& inputs)
{
    std::vector<OpenOptions> samples;
    Session::Additions additions;
    for (const auto& [options, inspection] : inputs) {
        switch (inspection.kind) {
        case Kind::Data:
        case Kind::CountTable:
            samples.push_back(options);
            break;
        case Kind::Annotations:
            additions.annotationPaths << options.path;
            break;
        case Kind::GeneAliases:
            additions.aliasesPath = options.path;
            break;
        case Kind::SampleSheet:
            m_window.session().openSheet(options.path);
            break;
        case Kind::GeneSets:
            m_window.session().offerMarkers(options.path);
            break;
        }
    }
    if (!samples.empty())
        m_window.session().open(samples, additions);
    else if (!additions.annotationPaths.isEmpty() || !additions.aliasesPath.isEmpty())
        m_window.session().add(additions);
}

} // namespace tissuary
