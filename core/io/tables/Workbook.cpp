#include "core/io/tables/Workbook.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/source/ArchiveReader.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSet>
#include <QTimeZone>
#include <QXmlStreamReader>

namespace tissuary {
namespace {

constexpr QLatin1StringView indexPart("xl/workbook.xml");
constexpr int mostSheetColumns = 16384;
constexpr std::size_t mostSheets = 256;

/// One XML file of a workbook, parsed as it is unpacked. A part that is absent has no elements.
class Part final : private QIODevice {
public:
    Part(const QString& path, const QString& name, const Progress& progress)
        : m_path(path), m_progress(&progress), m_budget(UnpackBudget::of(path)), m_archive(path, m_budget),
          m_present(m_archive.find(name))
    {
        open(ReadOnly);
        m_xml.setDevice(this);
    }

    /// Moves to the start of the next element. False at the end of the one called `within`, or of the part.
    bool next(QStringView within = {})
    {
        while (m_present && !m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                return true;
            if (m_xml.isEndElement() && m_xml.name() == within)
                return false;
        }
        if (m_fault)
            std::rethrow_exception(m_fault);
        require(!m_xml.hasError());
        return false;
    }

    bool is(QStringView name) const { return m_xml.name() == name; }
    QString text() { return m_xml.readElementText(); }
    double fraction() const { return m_archive.entryFraction(); }

    /// In any namespace.
    QString attribute(QStringView name) const
    {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            if (attribute.name() == name)
                return attribute.value().toString();
        }
        return {};
    }

    /// The value or the runs of text in this element, without formulas and pronunciation.
    QString content(QStringView element)
    {
        QString all;
        while (next(element)) {
            if (is(u"t") || is(u"v"))
                all += text();
            else if (is(u"rPh"))
                m_xml.skipCurrentElement();
        }
        return all;
    }

    void require(bool sound) const
    {
        if (!sound)
            throw InputError(m_path, Tr::tr("The workbook is damaged. Save it again, or save its sheet as CSV."));
    }

private:
    bool isSequential() const override { return true; }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 readData(char* data, qint64 size) override
    {
        try {
            m_progress->throwIfCancelled();
            return m_archive.read(data, size);
        } catch (...) {
            m_fault = std::current_exception();
            return -1;
        }
    }

    QString m_path;
    const Progress* m_progress;
    UnpackBudget m_budget;
    ArchiveReader m_archive;
    bool m_present;
    QXmlStreamReader m_xml;
    std::exception_ptr m_fault;
};

/// For each cell style, whether it shows a number as a date.
std::vector<bool> readDateStyles(Part styles)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.)");
    static const QRegularExpression dayOrYear("[dy]|mmm", QRegularExpression::CaseInsensitiveOption);
    QSet<int> dateFormats{14, 15, 16, 17, 22};
    while (styles.next() && !styles.is(u"cellXfs")) {
        if (styles.is(u"numFmt") && styles.attribute(u"formatCode").remove(literal).contains(dayOrYear))
            dateFormats.insert(styles.attribute(u"numFmtId").toInt());
    }
    std::vector<bool> isDate;
    while (styles.next(u"cellXfs")) {
        if (styles.is(u"xf"))
            isDate.push_back(dateFormats.contains(styles.attribute(u"numFmtId").toInt()));
    }
    return isDate;
}

/// 27 for `AB3`; -1 if there is no reference.
int columnOfReference(const QString& reference)
{
    int column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = (column * 26) + (letter.unicode() - 'A' + 1);
    }
    return column - 1;
}

class Workbook final : public Lines {
public:
    Workbook(const QString& path, Progress& progress) : m_path(path), m_progress(&progress)
    {
        readIndex();
        m_dateStyles = readDateStyles(Part(path, "xl/styles.xml", progress));
        for (Part strings(path, "xl/sharedStrings.xml", progress); strings.next();) {
            if (strings.is(u"si"))
                m_strings << strings.content(u"si");
        }
    }

    /// At most `limit`. If all that is there is a cover, it is taken as the table.
    QStringList tableSheets(qsizetype limit)
    {
        QStringList tables;
        QStringList covers;
        for (auto sheet = m_sheets.begin(); sheet != m_sheets.end() && tables.size() < limit; ++sheet) {
            open(sheet->name);
            const bool cover = m_sheets.size() > 1 && isCover();
            if (m_hasRows || !cover)
                (cover ? covers : tables) << sheet->name;
        }
        return tables.isEmpty() ? covers.mid(0, 1) : tables;
    }

    /// There are no rows if there is no such sheet.
    void open(const QString& name)
    {
        m_sheet.reset();
        if (const auto sheet = std::ranges::find(m_sheets, name, &Sheet::name); sheet != m_sheets.end())
            m_sheet.emplace(m_path, sheet->part, *m_progress);
        m_sheetName = name;
        m_rowNumber = 0;
        m_hasRows = false;
    }

    bool next(std::string_view& line) override
    {
        if (!m_sheet || !readRow())
            return false;
        m_progress->advance(fraction());
        line = m_line;
        return true;
    }

    std::int64_t lineNumber() const override { return m_rowNumber; }
    double fraction() const override { return m_sheet ? m_sheet->fraction() : 0; }

    QStringList notes() const override
    {
        if (m_sheets.size() < 2 || !m_sheet)
            return {};
        return {Tr::tr("Of the workbook's sheets, only \"%1\" was read.").arg(m_sheetName)};
    }

private:
    struct Sheet {
        QString name;
        QString part;
    };

    /// Reads on in the open sheet, to see if it is empty or has only a few narrow rows: of prose, or under a telling
    /// name.
    bool isCover()
    {
        static const QRegularExpression telling("read.?me|cover|about|contents|legend|description|^(info|notes?)$",
                                                QRegularExpression::CaseInsensitiveOption);
        int rows = 0;
        int sentences = 0;
        while (readRow()) {
            const QString line = QString::fromStdString(m_line);
            const qsizetype cells = line.count(u",\"") + (line.startsWith(u'"') ? 1 : 0);
            rows += cells > 0 ? 1 : 0;
            sentences += cells == 1 && line.count(u' ') >= 2 && line.count(u',') < line.count(u' ') ? 1 : 0;
            if (cells > 2 || rows > 30)
                return false;
        }
        return 2 * sentences >= rows || m_sheetName.contains(telling);
    }

    void readIndex()
    {
        QHash<QString, QString> partOfId;
        for (Part links(m_path, "xl/_rels/workbook.xml.rels", *m_progress); links.next();) {
            const QString target = links.attribute(u"Target");
            partOfId.insert(links.attribute(u"Id"), target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
        }
        Part index(m_path, indexPart, *m_progress);
        while (index.next()) {
            if (index.is(u"workbookPr") && QStringList{"1", "true"}.contains(index.attribute(u"date1904")))
                m_dayZero = QDate(1904, 1, 1);
            const bool hidden = index.attribute(u"state").endsWith(u"idden");
            if (index.is(u"sheet") && !hidden && m_sheets.size() < mostSheets)
                m_sheets.push_back({.name = index.attribute(u"name"), .part = partOfId.value(index.attribute(u"id"))});
        }
        index.require(!m_sheets.empty());
    }

    QString readCell(Part& sheet) const
    {
        const QString type = sheet.attribute(u"t");
        const uint style = sheet.attribute(u"s").toUInt();
        QString value = sheet.content(u"c");
        if (value.isEmpty())
            return value;
        if (type == u"s") {
            sheet.require(value.toUInt() < m_strings.size());
            return m_strings[value.toUInt()];
        }
        if (type == u"b")
            return QString::fromLatin1(value == u"0" ? "FALSE" : "TRUE");
        if (!type.isEmpty() && type != u"n")
            return value;
        // Excel stores 0.1 as 0.10000000000000001.
        const double number = value.toDouble();
        if (style < m_dateStyles.size() && m_dateStyles[style] && number >= 1 && number < 1e6) {
            const QDateTime moment = m_dayZero.startOfDay(QTimeZone::utc()).addSecs(std::llround(number * 24 * 3600));
            return moment.toString(moment.time() == QTime(0, 0) ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss");
        }
        return value.contains(u'.') ? QString::number(number, 'g', 15) : value;
    }

    bool readRow()
    {
        Part& sheet = *m_sheet;
        do {
            if (!sheet.next())
                return false;
        } while (!sheet.is(u"row"));
        m_rowNumber = std::max<std::int64_t>(m_rowNumber + 1, sheet.attribute(u"r").toInt());
        m_line.clear();
        int column = -1;
        int commas = 0;
        while (sheet.next(u"row")) {
            if (!sheet.is(u"c"))
                continue;
            column = std::max(column + 1, columnOfReference(sheet.attribute(u"r")));
            sheet.require(column < mostSheetColumns && m_line.size() < maximumLineBytes);
            if (QString text = readCell(sheet); !text.isEmpty()) {
                m_line.append(column - commas, ',');
                commas = column;
                m_line.append("\"").append(text.replace(u'"', "\"\"").toStdString()).append("\"");
                m_hasRows = true;
            }
        }
        return true;
    }

    QString m_path;
    Progress* m_progress;
    std::vector<Sheet> m_sheets;
    QStringList m_strings;
    std::vector<bool> m_dateStyles;
    QDate m_dayZero{1899, 12, 30};
    QString m_sheetName;
    std::optional<Part> m_sheet;
    bool m_hasRows = false;
    std::int64_t m_rowNumber = 0;
    std::string m_line;
};

} // namespace

bool isWorkbook(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.read(4) != "PK\x03\x04")
        return false;
    UnpackBudget budget = UnpackBudget::of(path);
    return ArchiveReader(path, budget).find(indexPart);
}

QStringList tableSheetsOf(const QString& path, Progress& progress)
{
    return Workbook(path, progress).tableSheets(mostSheets);
}

std::unique_ptr<Lines> readWorkbook(const QString& path, const QString& sheet, Progress& progress)
{
    auto workbook = std::make_unique<Workbook>(path, progress);
    workbook->open(sheet.isEmpty() ? workbook->tableSheets(1).value(0) : sheet);
    return workbook;
}

} // namespace tissuary
