#pragma once

#include "core/io/arrays/ArrayTree.h"

#include <optional>
#include <span>
#include <variant>

namespace tissuary {

struct Hdf5State;
class Hdf5Handle;

/// Values to write, which it does not own unless they are text. The last axis runs fastest.
struct Hdf5Values {
    struct Flags {
        std::span<const std::uint8_t> values;
    };

    std::variant<std::span<const std::uint8_t>, std::span<const std::int32_t>, std::span<const std::int64_t>,
                 std::span<const float>, std::span<const double>, Flags, QStringList>
        content;
    std::vector<std::int64_t> shape; ///< Empty for a single value.

    template <typename T>
    static Hdf5Values of(const std::vector<T>& values)
    {
        return {.content = std::span(values), .shape = {std::ssize(values)}};
    }
    /// Text is written as UTF-8 of variable length.
    static Hdf5Values of(const QStringList& texts) { return {.content = texts, .shape = {texts.size()}}; }
    static Hdf5Values ofText(const QString& text) { return {.content = QStringList{text}, .shape = {}}; }
};

/// An HDF5 file. Nothing is printed about its faults.
class Hdf5File final : public ArrayTree {
public:
    enum class Mode : std::uint8_t { Read, Create };

    /// Messages name `shownPath`, if that is given.
    explicit Hdf5File(const QString& path, Mode mode = Mode::Read, const QString& shownPath = {});
    Q_DISABLE_COPY_MOVE(Hdf5File)
    ~Hdf5File() override;

    QString path() const override;
    bool isGroup(const QString& name) const override;
    bool isArray(const QString& name) const override;
    QStringList members(const QString& group) const override;
    StoredArray array(const QString& name) const override;
    std::optional<StoredArray> attribute(const QString& owner, const QString& name) const override;

    // These create the groups above `name` too.
    void createGroup(const QString& name);
    /// `poll` is called now and then, and may throw.
    void write(const QString& name, const Hdf5Values& values, const std::function<void()>& poll = {});
    template <typename T>
    void writeNumbers(const QString& name, const std::vector<T>& values)
    {
        write(name, Hdf5Values::of(values));
    }
    /// As strings of fixed length, the way 10x Genomics writes them.
    void writeTexts(const QString& name, const QStringList& texts);

    /// A list grows fastest by multiples of this.
    static constexpr std::int64_t valuesPerChunk = 1 << 16;
    /// Adds to the end of a list, which the first call creates.
    void append(const QString& name, const Hdf5Values& values);
    void writeAttribute(const QString& owner, const QString& name, const Hdf5Values& values);
    /// Throws if what was written has not reached the file.
    void flush();

private:
    bool hasLink(const QString& name) const;
    Hdf5Handle open(const QString& name) const;
    /// For creating a link, a file, a group or a data set.
    Hdf5Handle properties(std::int64_t kind) const;
    Hdf5Handle create(const QString& name, std::int64_t type, const std::vector<std::int64_t>& shape);
    void writeRows(std::int64_t dataset, std::int64_t type, std::int64_t first, const std::vector<std::int64_t>& shape,
                   const void* values);

    std::shared_ptr<Hdf5State> m_state;
};

} // namespace tissuary
