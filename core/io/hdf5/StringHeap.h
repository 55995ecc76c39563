#pragma once

#include <QFile>
#include <optional>
#include <unordered_map>
#include <vector>

namespace tissuary {

/// The "global heap" of an HDF5 file, where its strings of variable length lie. HDF5 1.10 trusts the sizes and numbers
/// that it finds there, and crashes on a damaged file, so it is asked only for the references.
class StringHeap {
public:
    /// As the file's header gives them.
    struct Layout {
        std::uint64_t baseAddress = 0;
        std::size_t addressBytes = 8;
        std::size_t lengthBytes = 8;
    };

    StringHeap(const QString& path, Layout layout);

    /// A reference is a length, the address of a collection, and a number within that.
    std::size_t referenceBytes() const { return m_layout.addressBytes + 8; }
    /// Valid while the heap is. Unset if the file is damaged.
    std::optional<QByteArrayView> find(QByteArrayView reference);

private:
    using Object = std::pair<std::uint64_t, QByteArrayView>;
    struct Collection {
        QByteArray bytes;
        std::vector<Object> objects; ///< By ascending number.
    };
    Collection load(std::uint64_t address);

    QFile m_file;
    Layout m_layout;
    std::uint64_t m_bytesLeft; ///< Collections do not overlap, so together they fit in the file.
    std::unordered_map<std::uint64_t, Collection> m_collections;
};

} // namespace tissuary
