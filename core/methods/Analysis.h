#pragma once

#include "core/data/Dataset.h"
#include "core/data/GeneSets.h"
#include "core/data/InputError.h"
#include "core/data/Progress.h"
#include "core/data/Result.h"
#include "core/methods/Presentation.h"

namespace tissuary {

/// One setting of an analysis. Its field in the form, its flag, its help and its validation all come from here.
struct Parameter {
    enum class Type : std::uint8_t {
        Integer,
        Number,
        Flag,          ///< On the command line `--name`, or `--no-name` if it is on by default.
        Choice,        ///< The `value` of one of `choices`.
        GeneSets,      ///< The path of a marker table or GMT file, the name of a built-in set, or the key of an Input.
        Column,        ///< The name of an annotation that puts observations into groups.
        Level,         ///< One of the groups of the column that the first set parameter of `levelOf` names.
        Ranking,       ///< The path of a table of genes and scores, or the key of a result that has one.
        Text,          ///< A list of names, separated by semicolons.
        File,          ///< A path, which the analysis reads itself.
        Files,         ///< Any number of those. On the command line the flag is repeated.
        Embedding,     ///< The name of one of the data set's embeddings, or the path of a table of ids and coordinates.
        Measure,       ///< The name of an annotation of any type: numbers, or groups in their order.
        List,          ///< Any number of texts. On the command line the flag is repeated.
        EarlierResult, ///< The path of a table or of an output folder that has `pieces`, or the key of a result.
        /// The path of a second data set, or the key of an open one. A File parameter of the same name followed
        /// by `-annotations` is joined to it.
        Data,
        States,     ///< The output folder of a deconvolution of the same spots, or the key of its result.
        DataColumn, ///< The name of an annotation of the data set that `levelOf` names. The analysis looks it up.
    };
    /// The column that a form starts with.
    enum class Usual : std::uint8_t {
        Plain,             ///< That of the last run, or if one is required, the likeliest.
        Conditions,        ///< The design's conditions, unless the user is looking at groups of their own.
        AlwaysConditions,  ///< The design's conditions, or else the files that were joined.
        Clusters,          ///< Clusters that there are already.
        Types,             ///< Cell types, unless there are cell states.
        TypesInConditions, ///< Cell types, if the conditions are to be compared.
        Tumour,            ///< The first that has a group with the name of a tumour, unless regions have been drawn.
    };

    struct Choice {
        QString value;
        QString label;
    };

    QString name; ///< Stable and untranslated: the flag, and the key in the record of a run.
    QString label;
    QString help; ///< What it means, and what raising it does.
    Type type = Type::Integer;
    QVariant defaultValue{}; ///< Null means that the analysis works it out, or does without.
    double minimum = 0;
    double maximum = 0;
    std::vector<Choice> choices{};
    bool advanced = false;
    bool required = false;
    QString unsetLabel{};   ///< What a form calls leaving it unset, if not "Automatic".
    QStringList levelOf{};  ///< Names of Column or Data parameters.
    bool revisable = false; ///< Analysis::revise can change it without fitting again.
    QStringList unsets{};   ///< Parameters that mean nothing once a click has given this another value.
    QStringList pieces{};   ///< The tables that an EarlierResult is read for. Only the first must be there.
    Usual usual = Usual::Plain;

    /// `given`, which may be text, as this parameter's type. Throws InputError if it is not allowed.
    QVariant checked(const QVariant& given) const;
};

/// What an analysis runs on. Values have been checked, and the files that they name have been read.
struct AnalysisInput {
    DatasetPtr dataset;                ///< Null if the analysis has another subject.
    QVariantMap values;                ///< By parameter name, with defaults filled in. An unset one is absent.
    QHash<QString, GeneSets> geneSets; ///< By parameter name.
    std::uint64_t seed = 1;
    int threads = 1;
    QHash<QString, Table> rankings{};      ///< By parameter name.
    ResultPtr earlier{};                   ///< The result to revise.
    ResultPtr states{};                    ///< Of a States parameter, with a row for each observation of `dataset`.
    QHash<QString, ResultPtr> results{};   ///< By parameter name. Each has only the parameter's `pieces`, in order.
    std::function<bool()> shouldStop{};    ///< See Analysis::stoppable. It may be unset.
    QHash<QString, DatasetPtr> datasets{}; ///< By parameter name.
};

/// The input can be read in several ways, between which a Choice parameter has to decide. The window asks.
class Undecided : public InputError {
public:
    Undecided(const QString& cause, const Parameter& parameter);

    const QString& cause() const { return m_cause; }
    const QString& parameter() const { return m_parameter; }

private:
    QString m_cause;
    QString m_parameter;
};

/// What a model expects of one gene.
struct Expectation {
    QString gene;
    double perTenThousand = 0;
    double usual = 0; ///< The same over all observations.
};

struct Analysis {
    QString command; ///< Stable and untranslated: its name on the command line.
    QString title;   ///< The job, such as "Deconvolve spots".
    QString method;  ///< The method to credit, such as "Starfysh". It may be empty.
    QString verb;    ///< The label of the button that starts it.
    QString summary;
    std::vector<Parameter> parameters;
    /// The pieces that it always writes, or as `parameter:piece` does with that parameter. Their files are checked
    /// before it runs.
    QStringList outputs{};
    Presentation presentation;
    /// The kinds of data that it suits.
    std::vector<DataKind> kinds{DataKind::Spots, DataKind::CellsInTissue, DataKind::Cells, DataKind::Bulk};
    /// Fills in everything but Result::run. Throws InputError or Cancelled.
    std::function<Result(const AnalysisInput&, Progress&)> run;
    /// The parameter that it works on in place of a data set, if any. The command line takes that as its input.
    QString subject{};

    /// Makes a new form of `earlier`, a result of this analysis, with other values of the revisable parameters.
    std::function<Result(const AnalysisInput&, Progress&)> revise{};
    /// The genes that a result's model expects at a point of its embedding. It is quick enough for the pointer.
    std::function<std::vector<Expectation>(const Result&, const QPointF&)> decode{};

    /// What the command line's help calls its inputs, if not INPUT.
    QString inputs{};
    /// A Files parameter that takes the command line's inputs after the first, which are then not joined to it.
    QString furtherInputs{};
    /// Whether it can be asked to stop early, and then gives a result from which a later run can go on.
    bool stoppable = false;
    /// About how many bytes a run takes beside its input. A run for which they are not free is refused.
    std::function<double(const AnalysisInput&)> memory{};

    /// Otherwise positions and labels will do.
    bool needsGenes = true;

    bool suits(DataKind kind) const { return std::ranges::count(kinds, kind) > 0; }
    QStringList outputsFor(const QVariantMap& values) const;
    /// Null if there is none of that name.
    const Parameter* parameter(const QString& name) const;
    /// `given` with each value checked and defaults added. Throws InputError.
    QVariantMap checked(const QVariantMap& given) const;
};

} // namespace tissuary
