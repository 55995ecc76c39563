#pragma once

#include "core/numerics/Dense.h"

namespace tissuary {

/// Nesterov's momentum for a multiplicative fit, by which one pass through the counts goes as far as several plain
/// rounds. A small fit takes plain rounds.
class Momentum {
public:
    explicit Momentum(int observations);

    /// How many plain rounds the passes so far are worth.
    double rounds() const { return m_rounds; }
    /// Call before each pass. Carries each of the positive `factors` on in the direction of its last move.
    void carry(std::initializer_list<RowMatrix*> factors);

private:
    float m_kept;
    double m_stride = 0;
    double m_rounds = 0;
    std::vector<RowMatrix> m_last;
};

} // namespace tissuary
