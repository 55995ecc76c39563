#include "core/io/r/RFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/source/ArchiveReader.h"

#include <QtEndian>

#include <cmath>
#include <optional>

using namespace Qt::StringLiterals;

namespace tissuary::r {
namespace {

using Type = Value::Type;

// R's numbers for the kinds of items.
enum Code : std::uint8_t {
    Symbol = 1,
    Pairlist = 2,
    Closure = 3,
    Environment = 4,
    Promise = 5,
    Call = 6,
    Special = 7,
    Builtin = 8,
    Characters = 9,
    Logicals = 10,
    Integers = 13,
    Reals = 14,
    Complexes = 15,
    Texts = 16,
    Dots = 17,
    List = 19,
    Expression = 20,
    ByteCode = 21,
    Pointer = 22,
    WeakReference = 23,
    Raw = 24,
    S4 = 25,
    Compact = 238,
    PairlistWithAttributes = 239,
    CallWithAttributes = 240,
    BaseEnvironment = 241,
    EmptyEnvironment = 242,
    CodeReference = 243,
    CodeDefinition = 244,
    Persistent = 247,
    Package = 248,
    Namespace = 249,
    BaseNamespace = 250,
    Nil = 254,
    Reference = 255
};

constexpr qsizetype bufferBytes = 1 << 20;
constexpr std::int64_t longestSequence = 100'000'000;

struct Flags {
    std::uint32_t bits;

    std::uint8_t code() const { return bits & 0xff; }
    bool hasAttributes() const { return (bits & (1 << 9)) != 0; }
    bool hasTag() const { return (bits & (1 << 10)) != 0; }
    bool isLatin1() const { return (bits & (1 << 14)) != 0; }
    bool isPair() const
    {
        return code() == Pairlist || code() == Closure || code() == Promise || code() == Call || code() == Dots;
    }
};

/// The unpacked bytes.
class Stream {
public:
    Stream(const QString& path, Progress& progress)
        : m_path(path), m_budget(UnpackBudget::of(path)), m_progress(progress), m_plain(path)
    {
        if (const QByteArray start = ByteReader(path).read(5); start.startsWith("BZh") || start == "\xfd\x37zXZ")
            require(m_packed.emplace(path, m_budget, ArchiveReader::Holds::OneStream).next());
    }

    void require(bool condition) const
    {
        if (!condition)
            throw InputError(
                m_path,
                Tr::tr("The R object is cut off or damaged. Copy or download it again, or save it anew with saveRDS."));
    }

    /// At least one byte, and at most `size`.
    QByteArrayView some(std::int64_t size)
    {
        if (m_rest.isEmpty())
            refill();
        require(!m_rest.isEmpty());
        const qsizetype taken = std::min<qsizetype>(size, m_rest.size());
        return std::exchange(m_rest, m_rest.sliced(taken)).first(taken);
    }

    QByteArray take(std::int64_t size)
    {
        require(size >= 0);
        QByteArray bytes;
        while (bytes.size() < size)
            bytes += some(size - bytes.size());
        return bytes;
    }

    std::int32_t integer() { return qFromBigEndian<qint32>(m_rest.size() >= 4 ? some(4).data() : take(4).constData()); }

    std::int64_t length()
    {
        std::int64_t size = integer();
        if (size == -1)
            size = qFromBigEndian<qint64>(take(8).constData());
        require(size >= 0 && size < std::int64_t{1} << 40);
        return size;
    }

    /// A checksum is only met at the end.
    void refill()
    {
        m_progress.advance(m_packed ? m_packed->fraction() : m_plain.fraction());
        m_block = m_packed ? QByteArray(bufferBytes, Qt::Uninitialized) : m_plain.read(bufferBytes);
        if (m_packed)
            m_block.truncate(m_packed->read(m_block.data(), bufferBytes));
        m_rest = m_block;
    }

private:
    QString m_path;
    UnpackBudget m_budget;
    Progress& m_progress;
    ByteReader m_plain;
    std::optional<ArchiveReader> m_packed;
    QByteArray m_block;
    QByteArrayView m_rest;
};

/// Reads every item, since the stream has no offsets by which to skip one.
class Parser {
public:
    Parser(const QString& path, const QStringList& unwanted, QTemporaryFile& spill, std::deque<Value>& values,
           Progress& progress)
        : m_path(path), m_unwanted(unwanted), m_spill(spill), m_values(values), m_in(path, progress),
          m_null(&m_values.emplace_back())
    {
    }

    const Value* whole()
    {
        QByteArray format = m_in.take(2);
        if (format == "RD")
            format = m_in.take(5).last(2);
        if (format != "X\n")
            throw InputError(
                m_path,
                Tr::tr(
                    "This is not the usual form of an R object. Save it again with saveRDS and its default settings."));
        const int version = m_in.integer();
        m_in.require(version == 2 || version == 3);
        m_in.take(8);
        if (version == 3)
            m_in.take(m_in.integer());
        const Value* object = item(0);
        m_in.refill();
        return object;
    }

private:
    Flags flags() { return {static_cast<std::uint32_t>(m_in.integer())}; }
    const Value* item(int depth) { return item(flags(), depth); }

    void requireWithinLimits(int depth) const
    {
        if (depth > File::deepestNesting || std::ssize(m_values) > File::mostParts)
            throw InputError(
                m_path,
                Tr::tr(
                    "The R object is nested over %1 deep, or has over %L2 parts. Save a slimmer one, as DietSeurat makes.")
                    .arg(File::deepestNesting)
                    .arg(File::mostParts));
    }

    const Value* kept(Value value) { return m_skipping > 0 ? m_null : &m_values.emplace_back(std::move(value)); }

    const Value* item(Flags head, int depth)
    {
        requireWithinLimits(++depth);
        if (head.isPair())
            return pairs(head, depth);
        if (head.code() == Reference) {
            const std::int64_t number = head.bits >> 8 != 0 ? std::int64_t{head.bits >> 8} : m_in.integer();
            m_in.require(number > 0 && number <= std::ssize(m_references));
            return m_references[number - 1];
        }
        if (head.code() >= BaseNamespace || head.code() == BaseEnvironment || head.code() == EmptyEnvironment)
            return m_null;
        if (head.code() == Compact)
            return compact(depth);
        if (head.code() == Symbol || head.code() == Environment || head.code() >= Persistent)
            return shared(head.code(), depth);
        Value value = contentOf(head, depth);
        if (head.hasAttributes())
            setAttributes(value, *item(depth));
        return kept(std::move(value));
    }

    Value contentOf(Flags head, int depth)
    {
        Value value;
        value.type = Type::Other;
        switch (head.code()) {
        case Logicals:
        case Integers:
        case Reals:
        case Complexes:
        case Raw:
            readNumbers(head.code(), value);
            break;
        case Texts:
            value.type = Type::Text;
            for (std::int64_t left = value.size = m_in.length(); left > 0; --left) {
                if (const QString one = text(flags()); m_skipping == 0)
                    value.texts << one;
            }
            break;
        case List:
        case Expression:
            value.type = Type::List;
            for (std::int64_t left = value.size = m_in.length(); left > 0; --left) {
                if (const Value* one = item(depth); m_skipping == 0)
                    value.items.push_back(one);
            }
            break;
        case Special:
        case Builtin:
            m_in.take(m_in.integer());
            break;
        case Pointer:
        case WeakReference:
            m_references.push_back(m_null);
            for (int part = 0; head.code() == Pointer && part < 2; ++part)
                item(depth);
            break;
        case ByteCode:
            m_in.integer();
            ++m_skipping;
            passByteCode(depth);
            --m_skipping;
            break;
        case Characters:
            text(head);
            break;
        default:
            m_in.require(head.code() == S4);
        }
        return value;
    }

    QString text(Flags head)
    {
        m_in.require(head.code() == Characters);
        const int size = m_in.integer();
        if (size <= 0)
            return size < 0 ? QString() : u""_s;
        const QByteArray bytes = m_in.take(size);
        return head.isLatin1() ? QString::fromLatin1(bytes) : QString::fromUtf8(bytes);
    }

    void readNumbers(std::uint8_t code, Value& value)
    {
        static const QHash<int, std::pair<Type, int>> kinds{{Logicals, {Type::Logical, 4}},
                                                            {Integers, {Type::Integer, 4}},
                                                            {Reals, {Type::Real, 8}},
                                                            {Complexes, {Type::Other, 16}},
                                                            {Raw, {Type::Other, 1}}};
        value.type = kinds[code].first;
        value.size = m_in.length();
        std::int64_t left = value.size * kinds[code].second;
        const bool wanted = m_skipping == 0 && value.isNumeric();
        bool written = true;
        for (; written && left > 0; left -= Numbers::blockBytes) {
            const QByteArray block = m_in.take(std::min<std::int64_t>(left, Numbers::blockBytes));
            written = !wanted || value.bytes.append(block, kinds[code].second, m_spill);
        }
        if (!written)
            throw InputError(m_path,
                             Tr::tr("It cannot be unpacked into the temporary folder (%1). Free some space in %2.")
                                 .arg(m_spill.errorString(), QDir::toNativeSeparators(QDir::tempPath())));
    }

    /// What later items may refer to, and so is kept even in an unwanted slot.
    const Value* shared(std::uint8_t code, int depth)
    {
        Value& value = m_values.emplace_back();
        m_references.push_back(&value);
        if (code == Symbol) {
            value.texts << text(flags());
            return &value;
        }
        m_in.integer();
        if (code != Environment) {
            for (int left = m_in.integer(); left > 0; --left)
                text(flags());
            return &value;
        }
        item(depth);
        std::vector<const Value*> frames{item(depth)};
        std::ranges::copy(item(depth)->items, std::back_inserter(frames));
        QStringList names;
        std::vector<const Value*> items;
        for (const Value* frame : frames) {
            m_in.require(std::ssize(items) < File::mostParts);
            names += frame->names();
            items.insert(items.end(), frame->items.begin(), frame->items.end());
        }
        item(depth);
        value = listOf(names, items);
        return &value;
    }

    Value listOf(const QStringList& names, const std::vector<const Value*>& items)
    {
        Value labels;
        labels.texts = names;
        Value list;
        list.type = Type::List;
        list.items = items;
        list.attributes = {{"names", kept(labels)}};
        return list;
    }

    const Value* pairs(Flags head, int depth)
    {
        QStringList names;
        std::vector<const Value*> items;
        const int ofCode = head.code() != Pairlist ? 1 : 0;
        m_skipping += ofCode;
        for (; head.isPair(); head = flags()) {
            if (head.hasAttributes())
                item(depth);
            names << (head.hasTag() ? item(depth)->texts.value(0) : QString());
            const int unwanted = m_unwanted.contains(names.back()) ? 1 : 0;
            m_skipping += unwanted;
            items.push_back(item(depth));
            m_skipping -= unwanted;
            m_in.require(names.size() < File::mostParts);
        }
        if (const Value* last = item(head, depth); !last->isNull())
            items.push_back(last);
        m_skipping -= ofCode;
        return kept(listOf(names, items));
    }

    static void setAttributes(Value& value, const Value& list)
    {
        value.attributes.clear();
        for (qsizetype at = 0; at < list.names().size(); ++at)
            value.attributes.emplace_back(list.names()[at], &list.at(at));
    }

    /// The vectors that R keeps as a rule: sequences, wrappers, and numbers that are yet to become text.
    const Value* compact(int depth)
    {
        const QString rule = item(depth)->at(0).texts.value(0);
        const Value& state = *item(depth);
        Value value;
        if (rule.startsWith(u"compact_")) {
            m_in.require(state.size == 3 && state.step == 0 && state.number(0) >= 0 && std::abs(state.number(2)) == 1);
            value.type = state.number(0) > longestSequence ? Type::Other : Type::Real;
            value.size = static_cast<std::int64_t>(std::min<double>(state.number(0), longestSequence));
            value.start = state.number(1);
            value.step = state.number(2);
        } else if (rule.startsWith(u"wrap_")) {
            value = state.at(0);
            m_in.require((m_made += std::ssize(value.items)) < longestSequence);
        } else if (rule == u"deferred_string") {
            value.type = Type::Text;
            m_in.require((m_made += 10 * (value.size = state.at(0).size)) < longestSequence);
            for (const double number : state.at(0).numbers())
                value.texts << (std::isnan(number) ? QString() : QString::number(number, 'g', 15));
        }
        setAttributes(value, *item(depth));
        return kept(std::move(value));
    }

    void passByteCode(int depth)
    {
        requireWithinLimits(++depth);
        item(depth);
        for (int left = m_in.integer(); left > 0; --left) {
            if (const int code = m_in.integer(); code == ByteCode)
                passByteCode(depth);
            else
                passConstant(code, depth);
        }
    }

    void passConstant(int code, int depth)
    {
        requireWithinLimits(++depth);
        for (; code == CodeDefinition || code == Call || code == Pairlist || code == CallWithAttributes ||
               code == PairlistWithAttributes;
             code = m_in.integer()) {
            if (code == CodeDefinition) {
                m_in.integer();
                code = m_in.integer();
            }
            if (code == CallWithAttributes || code == PairlistWithAttributes)
                item(depth);
            item(depth);
            passConstant(m_in.integer(), depth);
        }
        if (code == CodeReference)
            m_in.integer();
        else
            item(depth);
    }

    QString m_path;
    const QStringList& m_unwanted;
    QTemporaryFile& m_spill;
    std::deque<Value>& m_values;
    Stream m_in;
    const Value* m_null;
    std::vector<const Value*> m_references;
    int m_skipping = 0;
    std::int64_t m_made = 0; ///< Items that take no room in the file.
};

} // namespace

File::File(const QString& path, const QStringList& unwanted, Progress& progress)
    : m_object(Parser(path, unwanted, m_spill, m_values, progress).whole())
{
}

} // namespace tissuary::r
