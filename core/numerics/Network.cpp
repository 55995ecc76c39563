#include "core/numerics/Network.h"

#include "core/numerics/Kernels.h"

namespace tissuary {

Slot ParameterLayout::add(std::string name, Eigen::Index rows, Eigen::Index columns, float rate)
{
    m_slots.push_back({.name = std::move(name), .offset = m_size, .rows = rows, .columns = columns, .rate = rate});
    m_size += rows * columns;
    return m_slots.back();
}

DenseLayer::DenseLayer(ParameterLayout& layout, const std::string& name, int inputs, int outputs, Activation activation,
                       float rate)
    : m_weights(layout.add(name + "_weights", inputs, outputs, rate)),
      m_bias(layout.add(name + "_bias", 1, outputs, rate)), m_activation(activation)
{
}

void DenseLayer::initialise(Parameters& values, Random& random, float gain) const
{
    const float spread = gain / std::sqrt(static_cast<float>(m_weights.rows));
    m_weights.in(values) = spread * randomNormal(m_weights.rows, m_weights.columns, random);
    m_bias.in(values).setZero();
}

RowMatrix DenseLayer::forward(const Parameters& values, const RowMatrix& input) const
{
    RowMatrix output = product(input, m_weights.in(values));
    output.rowwise() += m_bias.in(values).row(0);
    if (m_activation == Activation::Relu)
        output = output.cwiseMax(0);
    return output;
}

void DenseLayer::backward(const Parameters& values, const RowMatrix& input, const RowMatrix& output, RowMatrix byOutput,
                          Parameters& gradient, RowMatrix* byInput) const
{
    if (m_activation == Activation::Relu)
        byOutput = (output.array() > 0).select(byOutput, 0);
    multiply(input, byOutput, m_weights.in(gradient), Transpose::Left);
    m_bias.in(gradient) = byOutput.colwise().sum();
    if (byInput)
        *byInput = product(byOutput, m_weights.in(values), Transpose::Right);
}

Adam::Adam(const ParameterLayout& layout)
    : m_slots(layout.allSlots()), m_mean(Parameters::Zero(layout.size())), m_meanSquare(m_mean)
{
}

void Adam::step(Parameters& values, const Parameters& gradient, float rateScale)
{
    ++m_steps;
    for (const Slot& slot : m_slots) {
        kernels::adamStep({slot.in(values).data(), static_cast<std::size_t>(slot.size())}, slot.in(gradient).data(),
                          slot.in(m_mean).data(), slot.in(m_meanSquare).data(), slot.rate * rateScale, m_steps);
    }
}

RowAdam::RowAdam(int rows, int columns) : m_mean(RowMatrix::Zero(rows, columns)), m_meanSquare(m_mean), m_steps(rows) {}

void RowAdam::step(RowMatrix& values, std::span<const int> rows, const RowMatrix& gradient, float rate)
{
    for (int i = 0; i < gradient.rows(); ++i) {
        const int row = rows[i];
        kernels::adamStep({values.row(row).data(), static_cast<std::size_t>(values.cols())}, gradient.row(i).data(),
                          m_mean.row(row).data(), m_meanSquare.row(row).data(), rate, ++m_steps[row]);
    }
}

} // namespace tissuary
