#pragma once

#include "core/methods/dragonnfruit/States.h"
#include "core/methods/dragonnfruit/Training.h"

namespace tissuary::dragonnfruit {

/// A network with its numbers, set for some states.
class Predictor {
public:
    Predictor(const Size& size, Weights weights, const RowMatrix& states);

    const Size& size() const { return m_net.size(); }
    int stateCount() const { return rowCount(m_settings); }
    float offset() const { return m_weights.offset; }
    void forward(int state, Net::Pass& pass) const { m_net.forward(m_weights.values, m_settings.row(state), pass); }
    RowMatrix multipliers(int state, const Net::Pass& pass, Net::Pass& reference) const
    {
        return m_net.multipliers(m_weights.values, m_settings.row(state), pass, reference);
    }
    /// The same network for other states.
    Predictor at(const RowMatrix& states) const { return {size(), m_weights, states}; }
    /// Sequences x states: `measure` of each pass, which is by default the log accessibility.
    RowMatrix over(const std::vector<Bases>& sequences, Workers& workers, const Checkpoint& checkpoint = unwatched,
                   const std::function<double(const Net::Pass&)>& measure = &Net::Pass::accessibility) const;

private:
    Net m_net;
    Weights m_weights;
    RowMatrix m_settings;
};

/// A trained model with its cells, as it is saved.
struct Trained {
    static constexpr QLatin1StringView pieceName{"chromatin_model"};

    Size size;
    Weights weights;
    RowMatrix bias;
    Sources sources;
    States states;
    Eigen::VectorXf depths;
    Eigen::VectorXf pseudotime; ///< Of each cell, from 0 to 1.
    Landmarks landmarks;
    std::vector<Bases> backgrounds; ///< Shuffled peaks, to plant motifs in.
    Window usualLocus;

    /// How many of something can be afforded, of which the small size can afford `usual`.
    int affordable(int usual) const;
    /// What the controller reads for those points: the cells' axes, each brought to a spread of one.
    RowMatrix inputsOf(const RowMatrix& points) const;
    Predictor predictorFor(const std::vector<int>& cells) const
    {
        return {size, weights, inputsOf(rowsOf(states.points, cells))};
    }
    /// For each cell, from a row for each landmark.
    RowMatrix overCells(const RowMatrix& values, Workers& workers) const;

    /// The weights are left to Trainer::state.
    Piece piece() const;
    /// Throws InputError if it is damaged.
    static Trained of(const Piece& piece);
};

} // namespace tissuary::dragonnfruit
