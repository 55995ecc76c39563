#pragma once

#include "core/methods/starfysh/model/LinearMixture.h"
#include "core/numerics/Network.h"

namespace tissuary::starfysh {

struct ModelOptions {
    int latentSize = 10;
    int hiddenSize = 64;
    /// How many counts' worth of belief holds a spot's shares to the linear mixture's. Raising it refines them less.
    float sharePull = 200;
    /// The prior standard deviation of a change to the logarithm of a profile.
    float profileSpread = 0.5F;
    /// The prior standard deviation of the loadings W. Raising it lets variation within states take over the mixing.
    float loadingSpread = 0.05F;
};

/// Counts are negative binomial with mean `total * normalise((c B) * exp(e W))`: c holds a spot's shares, B the states'
/// profiles, and e ~ Normal(0, I) the spot's variation within its states. The posterior of e is the product of two
/// experts, an encoder of the counts and the image; c, B, W and the dispersions are point estimates under their priors.
///
/// The model holds no trainable numbers, so threads can share it. The counts and the start must outlive it.
class VariationalModel {
public:
    /// What depends on the parameters but not on the spots.
    struct Decoder {
        RowMatrix profiles;
        kernels::Dispersion dispersion;
    };
    /// Each matrix has a row for each of `spots`, which are not empty.
    struct Batch {
        std::span<const int> spots;
        RowMatrix shareOffsets; ///< Added to the logarithms of the starting shares.
        RowMatrix noise;        ///< Standard normal draws for e.
        VariationExpert image;
    };
    struct Gradient {
        Parameters shared;
        RowMatrix shareOffsets;
    };
    /// Space that `batchLoss` reuses between calls.
    struct Scratch {
        RowMatrix input;
        RowMatrix mixed;
        RowMatrix tilts;
    };

    VariationalModel(const Counts& counts, const Mixture& start, const ModelOptions& options, Workers& workers);

    const ParameterLayout& layout() const { return m_layout; }
    Parameters initialParameters(Random& random) const;
    Decoder decoder(const Parameters& values) const;

    /// Minus the variational bound, added up over the batch. Sets `gradient`.
    double batchLoss(const Parameters& values, const Decoder& decoder, const Batch& batch, Gradient& gradient,
                     Scratch& scratch) const;
    /// `weight` times minus the log prior of the parameters, up to a constant. Adds to `gradient`.
    double priorLoss(const Parameters& values, float weight, Parameters& gradient) const;

    /// The shares of `spots`, given a row of offsets for each.
    RowMatrix shares(std::span<const int> spots, const RowMatrix& offsets) const;
    /// The posterior mean of e, given a row of `image` for each of `spots`.
    RowMatrix variation(const Parameters& values, std::span<const int> spots, const VariationExpert& image) const;
    /// What is needed to encode and decode a spot besides the profiles, by name.
    std::vector<std::pair<std::string, RowMatrix>> arrays(const Parameters& values) const;

private:
    void encoderInput(std::span<const int> spots, RowMatrix& input) const;
    double countLoss(std::span<const int> spots, const Decoder& decoder, Scratch& scratch, Gradient& gradient) const;

    const Counts* m_counts;
    const Mixture* m_start;
    ModelOptions m_options;
    ParameterLayout m_layout;
    Slot m_profileOffsets;
    Slot m_loadings;
    Slot m_logTheta;
    DenseLayer m_hidden;
    DenseLayer m_posterior; ///< Gives the means of e, then their log variances.
    float m_typicalTotal;
    Eigen::RowVectorXf m_inputMeans;
    Eigen::VectorXd m_logFactorials; ///< For each spot, the constant that the likelihood's kernel leaves out.
};

} // namespace tissuary::starfysh
