#include "core/numerics/embedding/Graph.h"

#include "core/numerics/Statistics.h"
#include <algorithm>
#include <igraph.h>
#include <mutex>
#include <utility>

namespace tissuary {
namespace {

static_assert(IGRAPH_VERSION_MAJOR == 1 || (IGRAPH_VERSION_MAJOR == 0 && IGRAPH_VERSION_MINOR >= 10),
              "igraph 0.10 or 1.x is needed");

/// Weights that start at 1 for the nearest neighbour and add up to log2 of the size of the neighbourhood.
Eigen::ArrayXf memberships(const Eigen::ArrayXf& distances)
{
    const Eigen::ArrayXf excess = distances - distances[0];
    const float target = std::log2(static_cast<float>(distances.size() + 1));
    float low = std::max(1e-3F * distances.mean(), 1e-12F);
    float high = 1e4F * low;
    for (int step = 0; step < 16; ++step) {
        const float width = std::sqrt(low * high);
        ((-excess / width).exp().sum() > target ? high : low) = width;
    }
    return (-excess / high).exp();
}

/// Debian's igraph keeps its state in globals, so one thread uses it at a time. These belong to that thread.
std::timed_mutex igraphMutex;
const Checkpoint* igraphCheckpoint = nullptr;
std::exception_ptr igraphInterruption;

bool isInterrupted()
{
    try {
        (*igraphCheckpoint)(0);
        return false;
    } catch (...) {
        igraphInterruption = std::current_exception();
        return true;
    }
}

#if IGRAPH_VERSION_MAJOR == 0
igraph_error_t allowInterruption(void* /*data*/)
{
    if (!isInterrupted())
        return IGRAPH_SUCCESS;
    IGRAPH_FINALLY_FREE();
    return IGRAPH_INTERRUPTED;
}
#else
bool allowInterruption()
{
    if (!isInterrupted())
        return false;
    IGRAPH_FINALLY_FREE();
    return true;
}
#endif

/// The functions for this differ between igraph's versions, and the vectors do not.
template <class View, class Value>
View viewOf(std::vector<Value>& values)
{
    return {values.data(), values.data() + values.size(), values.data() + values.size()};
}

} // namespace

Graph fuzzyGraph(const Neighbours& neighbours, Workers& workers, const Checkpoint& checkpoint)
{
    const int size = rowCount(neighbours.distances);
    RowMatrix weights(size, neighbours.distances.cols());
    workers.forBlocks(size, 256, [&](int begin, int end) {
        for (int i = begin; i < end; ++i)
            weights.row(i) = memberships(neighbours.distances.row(i));
    });
    Graph graph(size);
    for (int i = 0; i < size; ++i) {
        if (i % 4096 == 0)
            checkpoint(static_cast<double>(i) / size);
        for (int j = 0; j < weights.cols(); ++j) {
            const int other = neighbours.points(i, j);
            const auto theirs = neighbours.points.row(other);
            const auto place = std::find(theirs.begin(), theirs.end(), i) - theirs.begin();
            const bool mutual = place < theirs.size();
            const float weight = 1 - ((1 - weights(i, j)) * (1 - (mutual ? weights(other, place) : 0)));
            graph[i].push_back({.to = other, .weight = weight});
            if (!mutual)
                graph[other].push_back({.to = i, .weight = weight});
        }
    }
    return graph;
}

std::vector<int> leiden(const Graph& graph, double resolution, std::uint64_t seed, const Checkpoint& checkpoint)
{
    // Later passes move few points, and on a large graph are not worth their time.
    const int passes = graph.size() > 50000 ? 2 : 4;
    constexpr double randomness = 0.01;
    std::vector<igraph_integer_t> ends;
    std::vector<double> weights;
    std::vector<double> strengths(graph.size());
    double total = 0;
    for (int point = 0; point < std::ssize(graph); ++point) {
        for (const Link& link : graph[point]) {
            strengths[point] += link.weight;
            total += link.weight;
            if (link.to > point) {
                ends.insert(ends.end(), {point, link.to});
                weights.push_back(link.weight);
            }
        }
    }
    if (weights.empty())
        return indices(static_cast<int>(graph.size()));

    std::unique_lock lock(igraphMutex, std::defer_lock);
    // The thread sanitizer does not see a lock that waits by the steady clock.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        checkpoint(0);
    igraphCheckpoint = &checkpoint;
    igraph_set_interruption_handler(allowInterruption);
    igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_rng_seed(igraph_rng_default(), seed);
    const auto endsView = viewOf<igraph_vector_int_t>(ends);
    const auto weightsView = viewOf<igraph_vector_t>(weights);
    const auto strengthsView = viewOf<igraph_vector_t>(strengths);
    igraph_t network;
    igraph_vector_int_t membership;
    if (igraph_create(&network, &endsView, std::ssize(graph), false) != IGRAPH_SUCCESS)
        throw std::bad_alloc();
    const std::unique_ptr<igraph_t, decltype(&igraph_destroy)> networkOwner(&network, igraph_destroy);
    if (igraph_vector_int_init(&membership, 0) != IGRAPH_SUCCESS)
        throw std::bad_alloc();
    const std::unique_ptr<igraph_vector_int_t, decltype(&igraph_vector_int_destroy)> membershipOwner(
        &membership, igraph_vector_int_destroy);
    igraph_integer_t count = 0;
#if IGRAPH_VERSION_MAJOR == 0
    const igraph_error_t outcome = igraph_community_leiden(&network, &weightsView, &strengthsView, resolution / total,
                                                           randomness, false, passes, &membership, &count, nullptr);
#else
    const igraph_error_t outcome =
        igraph_community_leiden(&network, &weightsView, &strengthsView, nullptr, resolution / total, randomness, false,
                                passes, &membership, &count, nullptr);
#endif
    if (igraphInterruption)
        std::rethrow_exception(std::exchange(igraphInterruption, nullptr));
    if (outcome != IGRAPH_SUCCESS)
        throw std::runtime_error(igraph_strerror(outcome));
    return byFallingSize({membership.stor_begin, membership.end});
}

} // namespace tissuary
