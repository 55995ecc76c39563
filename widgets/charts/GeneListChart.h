#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A chart of the current gene list across groups. Its numbers are worked out in the background.
class GeneListChart : public ChartView {
    Q_OBJECT

public:
    /// What the numbers are worked out from.
    struct Input {
        DatasetPtr dataset;
        std::vector<int> features;
        std::vector<int> groups; ///< For each observation; -1 if it has none or is beyond the quality limits.
        int groupCount = 0;
        std::vector<int> panels; ///< Likewise. All are 0 if the view is not split.
        int panelCount = 1;
        int panel = 0; ///< This view's.

        bool operator==(const Input&) const = default;
    };

    using ChartView::ChartView;

protected:
    virtual QString chartTitle() const = 0;
    virtual int mostGenes() const = 0;
    /// Drops the numbers, and asks for those of `input`.
    virtual void request(const Input& input) = 0;

    const Input& input() const { return m_input; }
    const ChosenVariable& groups() const { return m_groups; }
    QStringList genes() const;
    /// Colours the views by that gene of the list, if it is one.
    void colourBy(int gene) const;
    /// The gene that colours the views, or -1.
    int colouringGene() const;

    void refresh(Changes changes) final;

private:
    ResultPtr markersResult() const;
    /// The current list, or the genes by which a result marks its groups. Unset if there are neither.
    std::optional<GeneList> chooseGenes(Control& control) const;

    ChosenVariable m_groups;
    Input m_input;
};

} // namespace tissuary
