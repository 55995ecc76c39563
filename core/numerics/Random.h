#pragma once

#include <cstdint>
#include <vector>

namespace tissuary {

/// Seeded random numbers (SplitMix64) that are the same with every standard library.
/// It is cheap to make, so parallel tasks each take a stream of their own.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(scramble(scramble(seed) + stream)) {}

    std::uint64_t bits() { return scramble(m_state += 0x9e3779b97f4a7c15U); }
    /// From 0 to `limit - 1`.
    int below(int limit) { return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U); }
    /// At least 0 and below 1.
    double uniform() { return static_cast<double>(bits() >> 11U) * 0x1.0p-53; }
    /// Mean 0 and variance 1.
    float normal();
    int poisson(float mean);

    void shuffle(std::vector<int>& values);
    /// At most `limit` of `values`, ascending.
    std::vector<int> sample(std::vector<int> values, int limit);

private:
    static std::uint64_t scramble(std::uint64_t value)
    {
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
        return value ^ (value >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace tissuary
