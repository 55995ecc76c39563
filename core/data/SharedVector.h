#pragma once

#include <memory>
#include <vector>

namespace tissuary {

/// A vector whose copies share their items until one is edited. Unlike with QList, reading never copies, so any
/// number of threads may read.
template <typename T>
class SharedVector {
public:
    using value_type = T; // NOLINT(readability-identifier-naming)

    SharedVector() = default;
    SharedVector(std::vector<T> items) : m_items(std::make_shared<std::vector<T>>(std::move(items))) {}

    SharedVector(std::initializer_list<T> items) : SharedVector(std::vector<T>(items)) {}
    template <std::input_iterator Iterator>
    SharedVector(Iterator first, Iterator last) : SharedVector(std::vector<T>(first, last))
    {
    }

    const std::vector<T>& items() const
    {
        static const std::vector<T> none;
        return m_items ? *m_items : none;
    }
    operator const std::vector<T>&() const { return items(); }
    /// The reference is this vector's alone until it is next copied.
    std::vector<T>& edit()
    {
        if (m_items.use_count() != 1)
            m_items = std::make_shared<std::vector<T>>(items());
        return *m_items;
    }
    void push_back(T item) { edit().push_back(item); } // NOLINT(readability-identifier-naming)

    std::size_t size() const { return items().size(); }
    bool empty() const { return items().empty(); }
    auto begin() const { return items().begin(); }
    auto end() const { return items().end(); }
    const T* data() const { return items().data(); }
    const T& operator[](std::size_t place) const { return (*m_items)[place]; }
    const T& at(std::size_t place) const { return items().at(place); }
    const T& front() const { return m_items->front(); }
    const T& back() const { return m_items->back(); }
    bool operator==(const SharedVector& other) const { return items() == other.items(); }

private:
    std::shared_ptr<std::vector<T>> m_items;
};

} // namespace tissuary
