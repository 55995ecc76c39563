#include "core/numerics/Momentum.h"

#include <utility>

namespace tissuary {

Momentum::Momentum(int observations) : m_kept(observations > 10000 ? 0.75F : 0) {}

void Momentum::carry(std::initializer_list<RowMatrix*> factors)
{
    // The first moves are long and soon over, so they are not carried on.
    constexpr int plainRounds = 5;
    const float kept = m_rounds < plainRounds ? 0 : m_kept;
    m_stride = 1 + (kept * m_stride);
    m_rounds += m_stride;
    m_last.resize(factors.size());
    auto last = m_last.begin();
    for (RowMatrix* factor : factors) {
        const RowMatrix before = std::exchange(*last++, *factor);
        if (kept > 0)
            *factor = (*factor + kept * (*factor - before)).cwiseMax(*factor / 2);
    }
}

} // namespace tissuary
