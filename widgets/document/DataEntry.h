#pragma once

#include "core/data/pieces/Renaming.h"
#include "core/expression/Measures.h"
#include "core/methods/Presentation.h"
#include "widgets/document/Colouring.h"
#include "widgets/document/Edits.h"
#include "widgets/document/Selection.h"
#include <map>

namespace tissuary {

struct LabelColours;

struct ResultEntry {
    explicit ResultEntry(ResultPtr fitted, const Names& names = {});

    QString id = QUuid::createUuid().toString(QUuid::WithoutBraces); ///< A revision has another.
    ResultPtr fitted;                                                ///< As the analysis left it.
    Names names;
    ResultPtr shown;                                 ///< With the user's names, and its columns' meanings.
    std::map<std::pair<Named, int>, QRgb> colours{}; ///< Those that the user chose for parts and groups.
    int turn = 0;                                    ///< Higher for a result that was current more recently.

    /// The same entry for another form of the result. Groups that remain keep their names and colours.
    ResultEntry revisedTo(const ResultPtr& revised) const;
};

/// A column of a result that has a value for each observation, other than its shares and the current groups.
struct FittedColumn {
    QString name; ///< The command, piece and column, which a later run of the same analysis shares.
    const Piece* piece = nullptr;
    const Column* column = nullptr;
    bool ofGroups = false; ///< They were the current groups until a later result brought its own.
};

/// By the names of its ends. With no target it is a node, and with neither nothing.
struct ChosenEdge {
    QString source;
    QString target;

    bool operator==(const ChosenEdge&) const = default;
};

/// A data set, and what the user has made of it.
struct SavedWork {

    DatasetPtr dataset;
    std::vector<ResultEntry> results;
    std::map<int, Scan> scans; ///< By section.
    std::vector<RegionEntry> regions;
    std::vector<Measurement> measurements;
    std::vector<Selection> selections; ///< Saved ones, each labelled with its name.
    std::vector<GeneList> geneLists;
    QualityLimits limits;
    bool edited = false; ///< By more than selecting.
};

/// Where the user is looking.
struct Interaction {
    int currentRegion = -1;
    int currentList = 0;
    Selection selection;
    int hovered = -1;
    int hoveredCategory = -1;                   ///< Of `colours`.
    std::vector<bool> spotlight{};              ///< Empty, or a flag for each observation.
    std::shared_ptr<const Piece> preview{};     ///< The map of a job that is running on it, or null.
    std::shared_ptr<const Piece> draftShares{}; ///< Those of a fit that will replace the one shown, or null.
    Colouring colouring{};
    std::optional<double> cursor; ///< A time of its time course.
    ChosenEdge edge;
};

/// The expression of one gene, which has been read in the background.
struct ReadGene {
    DatasetPtr dataset;
    int feature = 0;
    std::vector<float> values;

    bool isOf(const Dataset& data, int gene) const
    {
        return gene == feature && data.matrix == dataset->matrix && data.scale == dataset->scale;
    }
};

/// What is worked out from the work and the interaction. Quality, scores and transcripts arrive from the background.
struct Caches {
    std::shared_ptr<const Quality> quality;
    std::map<std::vector<int>, std::shared_ptr<const std::vector<float>>> scores; ///< By genes; null while awaited.
    std::map<int, std::shared_ptr<const Molecules>> transcripts;                  ///< By section; null while awaited.
    std::shared_ptr<const ReadGene> gene; ///< The last that coloured a large data set.
    std::vector<bool> kept;               ///< By the limits. Empty if there are none.
    Colours colours;
};

/// All that the document holds about a data set.
struct DataEntry : SavedWork, Interaction, Caches {
    using Role = QString ResultLayout::*;

    /// The result that was current last, among those that have a piece in `role` if one is given. -1 if there is none.
    /// So a comparison does not take the hubs off the screen.
    int resultIndex(Role role = nullptr) const;
    /// That result with the user's names, or null.
    ResultPtr result(Role role = nullptr) const;
    /// The result of that analysis that was current last, or null.
    const ResultEntry* resultOf(const QString& command) const;
    /// The result that was current last among those for which `holds`, or null.
    const ResultEntry* latest(const std::function<bool(const ResultEntry&)>& holds) const;
    /// The latest result with markers of a grouping that is not its own, or null.
    const ResultEntry* markersOfGrouping() const;
    /// The results that a view can show, the one that was current longest ago first.
    std::vector<ResultEntry> showable() const;
    /// Its piece that plays `role`, or null.
    const Piece* piece(Role role) const;
    void makeCurrent(int result);
    /// Gives the parts and the named groups of the current result the colours that their names have elsewhere.
    void colourByName(LabelColours& labels);

    /// The category column of groups, or null.
    const Column* groups() const;

    /// Whether that part holds what no other explains, whatever it has been renamed.
    bool isUnexplained(int part) const;
    /// Whether that part is a state that was looked for and not found.
    bool isMissing(int part) const;
    /// Whether the groups were made from shares, and so have numbers beside their names.
    bool hasHubs() const { return groups() != nullptr && !result(&ResultLayout::groups)->layout.shares.isEmpty(); }
    /// One of them in full, such as "Hub 2 · T cells" or "Cluster 3".
    QString groupLabel(int code) const;
    /// The role that holds parts or groups.
    static Role roleOf(Named what) { return what == Named::CellState ? &ResultLayout::shares : &ResultLayout::groups; }
    QStringList names(Named what) const;
    QRgb colourOf(Named what, int index) const;
    /// The mean of each part of the shares over the observations for which `counted` holds. Empty without shares.
    std::vector<double> meanShares(const std::function<bool(int)>& counted) const;
    /// Whether the data support a part of the shares.
    bool isSupported(int part) const;
    /// Those of the result of each analysis that was current last.
    std::vector<FittedColumn> fittedColumns() const;
    /// The first column of the current `values` piece. Unset if there is none.
    std::optional<Colouring> fittedValues() const;
    /// What the result calls that group, such as "peritumoral", or its top genes. It may be empty.
    QString groupClass(int code) const;
    /// For each observation, how much of a gene's counts comes from that part, from 0 to 1. Needs `profiles`.
    std::vector<float> shareOfGene(int feature, int part) const;

    /// Null if none is chosen.
    const RegionEntry* region() const;
    const GeneList* geneList() const;
    /// Null until it has been worked out.
    const std::vector<float>* score(int list) const;
    /// The class of each observation's region. Where regions overlap, the smallest wins.
    Column regionClasses() const;
    /// The name of each observation's saved selection. Where they overlap, the latest wins.
    Column selectionNames() const;

    bool isKept(int observation) const { return kept.empty() || kept[observation]; }
    /// Which observations lie within `limits`. Empty if that sets none.
    std::vector<bool> keptBy(const QualityLimits& limits) const;
    /// Whether views show the observation at full strength.
    bool isLit(int observation) const
    {
        if (hoveredCategory >= 0)
            return colours.codes[observation] == hoveredCategory;
        return spotlight.empty() ? selection.highlights(observation) : spotlight[observation];
    }

    /// Whether it has expression values, unlike a slide or a table of a time course.
    bool hasValues() const { return dataset->observationCount() > 0 && dataset->features.size() > 0; }
    /// Whether it holds anything that opening its files again would not bring back.
    bool holdsWork() const;
};

using DataEntryPtr = std::shared_ptr<DataEntry>;

} // namespace tissuary
