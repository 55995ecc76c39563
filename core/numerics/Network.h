#pragma once

#include "core/numerics/Dense.h"

#include <string>

namespace tissuary {

/// Every trainable number of a model, end to end. Gradients have the same layout.
using Parameters = Eigen::VectorXf;

/// Where one matrix lies among the parameters.
struct Slot {
    std::string name;
    Eigen::Index offset = 0;
    Eigen::Index rows = 0;
    Eigen::Index columns = 0;
    float rate = 0; ///< Adam's step size. Zero freezes the matrix.

    Eigen::Index size() const { return rows * columns; }
    Eigen::Map<RowMatrix> in(Parameters& values) const { return {values.data() + offset, rows, columns}; }
    Eigen::Map<const RowMatrix> in(const Parameters& values) const { return {values.data() + offset, rows, columns}; }
};

/// Hands out the slots of one model.
class ParameterLayout {
public:
    Slot add(std::string name, Eigen::Index rows, Eigen::Index columns, float rate);

    const std::vector<Slot>& allSlots() const { return m_slots; }
    Eigen::Index size() const { return m_size; }

private:
    std::vector<Slot> m_slots;
    Eigen::Index m_size = 0;
};

enum class Activation : std::uint8_t {
    None,
    Relu,
    NormalisedRelu, ///< Each example's outputs are first brought to a mean of 0 and a variance of 1.
};

/// output = activation(input * weights + bias), with a row for each example. A layer holds no numbers of its own, so
/// threads can share it.
class DenseLayer {
public:
    DenseLayer(ParameterLayout& layout, const std::string& name, int inputs, int outputs, Activation activation,
               float rate);

    /// Draws weights that scale the spread of the input by about `gain`, and zeroes the bias.
    void initialise(Parameters& values, Random& random, float gain = 1) const;
    RowMatrix forward(const Parameters& values, const RowMatrix& input) const;
    /// Sets this layer's part of `gradient`, given what `forward` read and returned and the gradient by its output.
    /// Sets `byInput` too, unless it is null.
    void backward(const Parameters& values, const RowMatrix& input, const RowMatrix& output, RowMatrix byOutput,
                  Parameters& gradient, RowMatrix* byInput = nullptr) const;
    /// The gradient by the input alone. With `heldSpread`, normalising counts as dividing by a constant.
    RowMatrix byInput(const Parameters& values, const RowMatrix& input, RowMatrix byOutput,
                      bool heldSpread = false) const;

private:
    RowMatrix sums(const Parameters& values, const RowMatrix& input) const;

    Slot m_weights;
    Slot m_bias;
    Activation m_activation;
};

/// A convolution with no padding and no bias, along sequences that have a row for each position and a column for each
/// channel. The output is `reach()` rows shorter than the input.
class ConvolutionLayer {
public:
    ConvolutionLayer(ParameterLayout& layout, const std::string& name, int inputs, int outputs, int width, int dilation,
                     float rate);

    int reach() const { return (m_width - 1) * m_dilation; }
    /// The taps, one below the other.
    const Slot& weights() const { return m_weights; }
    /// Draws weights that scale the spread of the input by about `gain`.
    void initialise(Parameters& values, Random& random, float gain = 1) const;
    /// These three add to their last argument.
    void forward(const Parameters& values, const MatrixView& input, Eigen::Ref<RowMatrix> output) const;
    void backward(const Parameters& values, const MatrixView& byOutput, Eigen::Ref<RowMatrix> byInput) const;
    void learn(const MatrixView& input, const MatrixView& byOutput, Parameters& gradient) const;

private:
    Slot m_weights;
    int m_inputs;
    int m_width;
    int m_dilation;
};

/// Adam for the parameters that every example shares.
class Adam {
public:
    explicit Adam(const ParameterLayout& layout);

    /// `rateScale` multiplies every slot's rate, for schedules. Values shrink by `decay` times the rate.
    void step(Parameters& values, const Parameters& gradient, float rateScale = 1, float decay = 0);
    /// Two rows, from which `resume` goes on after that many steps.
    RowMatrix moments() const;
    void resume(const RowMatrix& moments, int steps);

private:
    std::vector<Slot> m_slots;
    Parameters m_mean;
    Parameters m_meanSquare;
    int m_steps = 0;
};

/// Adam for a matrix with a row for each example: a row moves only when its example is in the batch.
class RowAdam {
public:
    RowAdam(int rows, int columns);

    /// `gradient` has a row for each of `rows`.
    void step(RowMatrix& values, std::span<const int> rows, const RowMatrix& gradient, float rate);

private:
    RowMatrix m_mean;
    RowMatrix m_meanSquare;
    std::vector<int> m_steps;
};

} // namespace tissuary
