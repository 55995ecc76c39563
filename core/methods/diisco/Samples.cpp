#include "core/methods/diisco/Samples.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Times.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <array>
#include <map>
#include <set>

namespace tissuary::diisco {
namespace {

constexpr int mostTypes = 40;
constexpr std::size_t mostSamples = 300;
constexpr int fixedColumns = 5;
constexpr double fewCells = 20;

class Reader {
public:
    Reader(const AnalysisInput& input, QStringList& warnings)
        : m_input(input), m_dataset(*input.dataset), m_warnings(warnings), m_signals(input.values["signals"].toBool())
    {
        m_time = take("time", plays(DesignRole::Time));
        if (m_time == nullptr)
            fail(Tr::tr("No column is named as times are. Choose the one that holds them."));
        m_condition = take("condition", named("^file$"));
        m_patient = take("patient", plays(DesignRole::Patient));
        m_second = take("second-axis", named("burden"));
        m_sample = take("sample", plays(DesignRole::Sample));
        m_total =
            isOfRecords()
                ? take(
                      "total",
                      named(
                          "^(n|n.?cells?|total(.?cells)?|cells.?total|cell.?(count|number)|num(ber)?.?(of.?)?cells|cells)$"))
                : nullptr;
        m_label = take("label", named("^((cell|sub).?)?(type|cluster|label|annotation|population|subset)s?$"));
        m_value =
            isOfRecords() && m_label != nullptr
                ? take(
                      "value",
                      named(
                          "^(counts?|proportions?|props?|fractions?|freq(uency)?|percent(age)?|pct|shares?|values?|abundance)$"))
                : nullptr;
        // In a long table, the only count is that of the type.
        if (m_label != nullptr && m_value == nullptr && !input.values.contains("total"))
            std::swap(m_value, m_total);
        if (m_label == nullptr && !isOfRecords())
            fail(Tr::tr("No column is named as cell types are. Choose the one that holds them."));
    }

    Reading read()
    {
        const QString order = m_input.values["dates"].toString();
        Times times;
        try {
            times = timesOf(*m_time, order.isEmpty()
                                         ? DateOrder::Unknown
                                         : (order == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst));
        } catch (const AmbiguousDates& error) {
            throw Undecided(error.message(), dateOrderParameter());
        }
        Reading reading{.study = {},
                        .times = times.values,
                        .types = {},
                        .timeTitle = times.unit.isEmpty() ? m_time->name : times.unit,
                        .secondTitle = m_second != nullptr ? m_second->name : QString()};
        if (m_label != nullptr)
            gatherLong(reading);
        else
            gatherWide(reading);
        std::vector<Sample>& samples = reading.study.samples;
        dropIncomplete(samples);
        if (!m_signals)
            makeShares(samples);
        checkSizes(samples);
        const QStringList conditions = m_condition != nullptr ? groupsOf(*m_condition).categories : QStringList();
        std::ranges::stable_sort(samples, {}, [&conditions](const Sample& sample) {
            return std::pair(conditions.indexOf(sample.condition), sample.time);
        });
        return reading;
    }

private:
    std::function<bool(const QString&)> plays(DesignRole role) const
    {
        return [column = designColumn(m_dataset, role)](const QString& name) {
            return column != nullptr && column->name == name;
        };
    }

    using Test = std::function<bool(const QString&)>;

    static Test named(const QString& pattern)
    {
        return [expression = QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)](
                   const QString& name) { return name.contains(expression); };
    }

    bool isOfRecords() const { return m_dataset.features.size() == 0; }
    [[noreturn]] void fail(const QString& message) const { throw InputError(m_dataset.source(), message); }

    /// The column that a parameter names, or else the first free one that is named so. Null if there is none.
    const Column* take(const QString& parameter, const Test& usual)
    {
        const auto fits = [&](const Column& column) {
            if (m_input.values.contains(parameter))
                return column.name == m_input.values[parameter].toString();
            return usual && usual(column.name) && !m_taken.contains(column.name) &&
                   !m_input.values.values().contains(column.name);
        };
        const auto found = std::ranges::find_if(m_dataset.annotations.columns, fits);
        if (found == m_dataset.annotations.columns.end())
            return nullptr;
        m_taken << found->name;
        return &*found;
    }

    /// Whole numbers may have been taken for labels, and shares may bear a percent sign.
    double numberAt(const Column* column, int row) const
    {
        if (column == nullptr || !column->numbers.empty())
            return column != nullptr ? column->numbers[row] : NAN;
        const QString text = column->text(row);
        bool ok = false;
        const double number = QString(text).remove(u'%').replace(u',', u'.').toDouble(&ok);
        if (!ok && !text.isEmpty())
            fail(Tr::tr("The column \"%1\" holds \"%2\", which is not a number. Correct it, or leave the cell empty.")
                     .arg(column->name, text));
        return ok ? number / (text.contains(u'%') && column != m_second ? 100 : 1) : NAN;
    }

    Sample sampleAt(int row, double time, qsizetype types) const
    {
        const auto text = [row](const Column* column) { return column != nullptr ? column->text(row) : QString(); };
        return {.condition = text(m_condition),
                .name = text(m_sample),
                .time = time,
                .cells = numberAt(m_total, row),
                .second = numberAt(m_second, row),
                .patient = text(m_patient),
                .values = Eigen::ArrayXd::Zero(types)};
    }

    void checkTypes(const QStringList& types) const
    {
        if (types.size() < 2 || types.size() > mostTypes)
            fail(
                Tr::tr(
                    "It has %1 cell types, and from 2 to %2 are needed. Name the columns or the labels that hold them.")
                    .arg(types.size())
                    .arg(mostTypes));
    }

    std::vector<const Column*> typeColumns()
    {
        std::vector<const Column*> columns;
        for (const QString& name : m_input.values["types"].toString().split(u';', Qt::SkipEmptyParts))
            columns.push_back(&columnNamed(m_dataset, name.trimmed()));
        if (!columns.empty())
            return columns;
        const Test describes = named(
            "^(patient|donor|subject|mouse|replicate|rep|batch|condition|group|response|id|index|age|dose|sex)(.?(id|no|number))?$");
        const auto isNumber = [](const QString& text) {
            return text.contains(QRegularExpression(R"(^[\d.,eE+\s%-]*\d[\s%]*$)"));
        };
        for (const Column& column : m_dataset.annotations.columns) {
            const bool numeric = column.type == Column::Type::Number ||
                                 2 * std::ranges::count_if(column.categories, isNumber) > column.categories.size();
            if (numeric && !m_taken.contains(column.name) && !describes(column.name) && !namesTime(column.name))
                columns.push_back(&column);
        }
        if (const auto total =
                std::ranges::find_if(columns, [&](const Column* column) { return isTotalAmong(column, columns); });
            !m_signals && total != columns.end()) {
            m_warnings
                << Tr::tr("\"%1\" was taken as the total of each sample, and not as a cell type.").arg((*total)->name);
            // Shares that add up to one say nothing of the number of cells.
            if (m_total == nullptr && std::ranges::any_of(indices(m_dataset.observationCount()), [&](int row) {
                    return std::abs(numberAt(*total, row) - 100) > 1 && numberAt(*total, row) > 2;
                }))
                m_total = *total;
            columns.erase(total);
        }
        return columns;
    }

    /// Whether a column is the sum of the others in every row, or is a whole number where they are shares that make
    /// one.
    bool isTotalAmong(const Column* total, const std::vector<const Column*>& columns) const
    {
        // Some cells are of no listed type, so a column that is named as the parent gate need only hold the others.
        const bool gate = named("total|^all\\b|live\\b|viable|events|singlets")(total->name);
        std::array<int, 3> rows{}; // Complete ones, sums, and counts beside shares.
        for (int row = 0; row < m_dataset.observationCount(); ++row) {
            const double own = numberAt(total, row);
            double others = 0;
            for (const Column* column : columns)
                others += column != total ? numberAt(column, row) : 0;
            rows[0] += std::isfinite(own + others) ? 1 : 0;
            rows[1] += std::abs(own - others) <= 0.005 * own || (gate && own > others) ? 1 : 0;
            rows[2] += own == std::round(own) && own > 2 && (std::abs(others - 1) < 0.02 || std::abs(others - 100) < 1)
                           ? 1
                           : 0;
        }
        return columns.size() > 2 && rows[0] > 2 && std::max(rows[1], rows[2]) == rows[0];
    }

    void gatherWide(Reading& reading)
    {
        std::vector<const Column*> columns = typeColumns();
        const Column conditions = m_condition != nullptr ? groupsOf(*m_condition) : Column();
        QStringList unshared;
        for (const std::vector<int>& rows :
             membersOf(conditions.codes, static_cast<int>(conditions.categories.size()))) {
            std::erase_if(columns, [&](const Column* column) {
                const bool absent = !rows.empty() && std::ranges::all_of(rows, [&](int row) {
                    return std::isnan(numberAt(column, row));
                });
                unshared << (absent ? QStringList(column->name) : QStringList());
                return absent;
            });
        }
        if (!unshared.isEmpty())
            m_warnings
                << Tr::tr("Types left out since some condition has no values of them: %1.").arg(someOf(unshared));
        for (const Column* column : columns)
            reading.study.types << column->name;
        checkTypes(reading.study.types);
        for (int row = 0; row < m_dataset.observationCount(); ++row) {
            Sample& sample = reading.study.samples.emplace_back(sampleAt(row, reading.times[row], std::ssize(columns)));
            std::ranges::transform(columns, sample.values.begin(),
                                   [&](const Column* column) { return numberAt(column, row); });
        }
    }

    void gatherLong(Reading& reading) const
    {
        const Column labels = groupsOf(*m_label);
        checkTypes(labels.categories);
        reading.study.types = labels.categories;
        reading.types = labels.codes;
        std::map<std::tuple<QString, QString, double>, std::size_t> places;
        std::set<std::pair<std::size_t, int>> seen;
        int untimed = 0;
        for (int row = 0; row < labels.size(); ++row) {
            if (labels.codes[row] < 0 || std::isnan(reading.times[row])) {
                ++untimed;
                continue;
            }
            Sample sample = sampleAt(row, reading.times[row], labels.categories.size());
            const auto [place, isNew] = places.try_emplace(
                {sample.condition, sample.patient + u'\n' + sample.name, sample.time}, places.size());
            if (isNew)
                reading.study.samples.push_back(std::move(sample));
            if (m_value != nullptr && !seen.emplace(place->second, labels.codes[row]).second)
                fail(Tr::tr("\"%1\" has two rows at the time %2. Choose the column that tells the samples apart.")
                         .arg(labels.text(row), m_time->text(row)));
            reading.study.samples[place->second].values[labels.codes[row]] +=
                m_value != nullptr ? numberAt(m_value, row) : 1;
        }
        if (untimed > 0)
            m_warnings << Tr::tr("Rows or cells left out for having no time or no type: %1.").arg(untimed);
        // A count that is not listed is zero, but a signal is unknown.
        for (std::size_t at = 0; m_signals && m_value != nullptr && at < places.size() * labels.categories.size();
             ++at) {
            if (const std::pair cell(at / labels.categories.size(), static_cast<int>(at % labels.categories.size()));
                !seen.contains(cell))
                reading.study.samples[cell.first].values[cell.second] = NAN;
        }
    }

    void dropIncomplete(std::vector<Sample>& samples) const
    {
        QStringList dropped;
        std::erase_if(samples, [&](const Sample& sample) {
            const bool empty = !m_signals && ((sample.values == 0).all() || sample.cells <= 0);
            if (std::isfinite(sample.time) && sample.values.allFinite() && !empty &&
                (m_condition == nullptr || !sample.condition.isEmpty()))
                return false;
            dropped << (sample.name.isEmpty() ? Tr::tr("time %L1").arg(sample.time) : sample.name);
            return true;
        });
        if (!dropped.isEmpty())
            m_warnings << Tr::tr("Samples left out for a missing value, time or condition, or for having no cells: %1.")
                              .arg(someOf(dropped));
    }

    void makeShares(std::vector<Sample>& samples) const
    {
        const auto all = [&samples](auto holds) { return std::ranges::all_of(samples, holds); };
        if (!all([](const Sample& sample) { return (sample.values >= 0).all(); }))
            fail(Tr::tr(
                "Some values are negative, so they are no counts or proportions. To use them as they are, choose signals."));
        const bool whole = all([](const Sample& sample) { return (sample.values == sample.values.round()).all(); });
        const bool counted = m_label != nullptr && m_value == nullptr;
        const bool percent =
            !counted && (all([](const Sample& sample) { return std::abs(sample.values.sum() - 100) <= 2; }) ||
                         (!whole && all([](const Sample& sample) { return sample.values.sum() <= 102; })));
        const bool fractions = !counted && all([](const Sample& sample) { return sample.values.sum() <= 1.02; });
        if (percent && !fractions && !all([](const Sample& sample) { return sample.values.sum() >= 90; }))
            m_warnings << Tr::tr(
                "The values were read as percentages, though some samples add up to under 90. If they are logarithms or other measurements, choose signals.");
        QStringList tiny;
        for (Sample& sample : samples) {
            if (whole && !percent && !fractions) {
                if (sample.cells < sample.values.sum())
                    fail(
                        Tr::tr(
                            "At the time %L1 the types have more cells than the column \"%2\" gives for all. Correct it.")
                            .arg(sample.time)
                            .arg(m_total->name));
                sample.cells = std::fmax(sample.cells, sample.values.sum());
            }
            if (!fractions)
                sample.values /= percent ? 100 : std::fmax(whole ? sample.cells : NAN, sample.values.sum());
            if (sample.cells < fewCells)
                tiny << QLocale().toString(sample.time);
        }
        if (!tiny.isEmpty())
            m_warnings << Tr::tr("Some samples have fewer than %1 cells, and count for little. Their times: %2.")
                              .arg(fewCells)
                              .arg(someOf(tiny));
    }

    void checkSizes(const std::vector<Sample>& samples) const
    {
        std::map<QString, std::vector<double>> times;
        for (const Sample& sample : samples)
            times[sample.condition].push_back(sample.time);
        if (times.empty() || times.size() > 8)
            fail(times.empty()
                     ? Tr::tr("No sample has a time and all of its values. Fill them in.")
                     : Tr::tr("It has %1 conditions, and at most 8 can be fitted. Choose fewer.").arg(times.size()));
        for (const auto& [condition, own] : times) {
            const QString subject = condition.isEmpty() ? Tr::tr("The time course") : Tr::tr("\"%1\"").arg(condition);
            if (std::set(own.begin(), own.end()).size() < 3)
                fail(Tr::tr(
                         "%1 has fewer than three different times, too few for a curve. Add samples, or leave it out.")
                         .arg(subject));
            if (own.size() > mostSamples)
                fail(Tr::tr("%1 has more than %2 samples. Pool those at nearby times.").arg(subject).arg(mostSamples));
        }
    }

    const AnalysisInput& m_input;
    const Dataset& m_dataset;
    QStringList& m_warnings;
    bool m_signals;
    QStringList m_taken;
    const Column* m_time = nullptr;
    const Column* m_condition = nullptr;
    const Column* m_patient = nullptr;
    const Column* m_second = nullptr;
    const Column* m_sample = nullptr;
    const Column* m_total = nullptr;
    const Column* m_label = nullptr;
    const Column* m_value = nullptr;
};

} // namespace

Table SampleSeries::table() const
{
    Table table{{columnOf("condition", samples, &Sample::condition), columnOf("sample", samples, &Sample::name),
                 columnOf("time", samples, &Sample::time), columnOf("n_cells", samples, &Sample::cells),
                 columnOf("second_axis", samples, &Sample::second)}};
    for (int type = 0; type < types.size(); ++type)
        table.columns.push_back(
            columnOf(types[type], samples, [type](const Sample& sample) { return sample.values[type]; }));
    return table;
}

std::optional<SampleSeries> SampleSeries::of(const Result& result)
{
    const Table table = result.find("samples") != nullptr ? result.piece("samples").table : Table();
    const QStringList patients =
        result.find("patients") != nullptr ? result.piece("patients").table.columns.at(0).texts : QStringList();
    const std::vector<Column>& columns = table.columns;
    if (table.columnCount() < fixedColumns + 2 || table.rowCount() < 3 ||
        std::any_of(columns.begin() + 2, columns.end(), [](const Column& column) { return column.numbers.empty(); }))
        return std::nullopt;
    SampleSeries study;
    for (int column = fixedColumns; column < table.columnCount(); ++column)
        study.types << columns[column].name;
    for (int row = 0; row < table.rowCount(); ++row) {
        study.samples.push_back({columns[0].text(row), columns[1].text(row), columns[2].numbers[row],
                                 columns[3].numbers[row], columns[4].numbers[row], patients.value(row),
                                 Eigen::ArrayXd(study.types.size())});
        std::transform(columns.begin() + fixedColumns, columns.end(), study.samples.back().values.begin(),
                       [row](const Column& column) { return column.numbers[row]; });
    }
    return study;
}

Reading readStudy(const AnalysisInput& input, QStringList& warnings)
{
    return Reader(input, warnings).read();
}

Parameter dateOrderParameter()
{
    return {.name = "dates",
            .label = Tr::tr("Dates"),
            .help = Tr::tr("How to read a date such as 03/04/2024, if no other date tells."),
            .type = Parameter::Type::Choice,
            .choices = {{"day-first", Tr::tr("Day first")}, {"month-first", Tr::tr("Month first")}},
            .advanced = true,
            .unsetLabel = Tr::tr("Ask if unclear")};
}

} // namespace tissuary::diisco
