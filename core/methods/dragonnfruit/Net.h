#pragma once

#include "core/io/genome/Genome.h"
#include "core/numerics/Network.h"

namespace tissuary::dragonnfruit {

constexpr int stemWidth = 21;

struct Size {
    QString name; ///< Stable and untranslated.
    int channels = 0;
    int blocks = 0;
    int head = 0;                ///< The width of the last convolution.
    int window = 0;              ///< How many bases are predicted.
    std::vector<int> controller; ///< The widths of its layers, of which the last has no ReLU.
    int batch = 0;
    float rate = 0;
    int steps = 0;

    /// The bases that are read on each side of the window.
    int flank() const { return (stemWidth - 1 + (4 << blocks) - 4 + head - 1) / 2; }
    int length() const { return window + (2 * flank()); }
    /// Of a forward pass.
    double operations() const { return 6.0 * channels * channels * blocks * (window + flank()); }
};

/// Small, medium and published.
const std::vector<Size>& sizes();

/// DragoNNFruit: a dilated convolutional network from bases to the logarithm of each one's accessibility. A controller
/// turns a cell's state into the network's setting: the gain of each of the stem's channels, then the biases of each
/// block. It holds no trainable numbers, so threads can share it.
class Net {
public:
    using Setting = Eigen::Ref<const Eigen::RowVectorXf>;
    /// What a sequence leaves in the network. Pass the same one again to save allocations.
    struct Pass {
        Bases bases;
        std::vector<RowMatrix> sums;   ///< Before the ReLU, of the stem and of each block.
        std::vector<RowMatrix> hidden; ///< After each of those.
        RowMatrix taps;
        Eigen::RowVectorXf scores; ///< For each base of the window.
        RowMatrix byHidden;
        RowMatrix bySums;

        /// ln of the sum of exp(scores).
        double accessibility() const;
    };

    Net(Size size, int stateSize);

    const Size& size() const { return m_size; }
    const ParameterLayout& layout() const { return m_layout; }
    /// Each of `words` starts two of the stem's channels, one for each strand. Random ones can take long to find a
    /// motif.
    Parameters initialParameters(Random& random, const std::vector<RowMatrix>& words = {}) const;

    /// The states, the output of each of the controller's layers, and last the settings. Each has a row for each state.
    std::vector<RowMatrix> control(const Parameters& values, const RowMatrix& states) const;
    /// Sets the controller's part of `gradient`.
    void learnControl(const Parameters& values, const std::vector<RowMatrix>& control, RowMatrix bySettings,
                      Parameters& gradient) const;

    /// Fills `pass` from its bases.
    void forward(const Parameters& values, const Setting& setting, Pass& pass) const;
    /// Adds to `gradient`, and returns the gradient by the setting.
    Eigen::RowVectorXf learn(const Parameters& values, const Setting& setting, Pass& pass,
                             const Eigen::RowVectorXf& byScores, Parameters& gradient) const;
    /// DeepLIFT's multipliers, bases x 4: times the difference between the two sequences they add up to that in
    /// accessibility.
    RowMatrix multipliers(const Parameters& values, const Setting& setting, const Pass& pass, Pass& reference) const;

private:
    /// Leaves the gradient by the last block's output in the middle rows of `pass.byHidden`, and zeros in the others.
    void backThroughHead(const Parameters& values, const Eigen::RowVectorXf& byScores, Pass& pass) const;

    Size m_size;
    ParameterLayout m_layout;
    Slot m_stem; ///< A row for each tap and base.
    Slot m_stemBias;
    std::vector<ConvolutionLayer> m_blocks;
    Slot m_head;
    std::vector<DenseLayer> m_controller;
};

} // namespace tissuary::dragonnfruit
