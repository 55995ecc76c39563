#include "core/io/GeneSetReader.h"
#include "tests/core/io/Fixtures.h"

#include <algorithm>
#include <random>

using namespace tissuary;
using namespace tissuary::testing;

class VariationTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::mt19937 m_random{11};

    int below(int limit) { return static_cast<int>(m_random() % limit); }

    QStringList names(const QString& start, int count)
    {
        QStringList all;
        for (int i = 0; i < count; ++i)
            all << start + QString::number((i * 50) + below(50));
        return all;
    }

    /// The variations, and the same with the header's fixed words in capitals.
    static QList<std::pair<QString, QByteArray>> savedForms(const QString& fixedWords, const QString& rest)
    {
        QList<std::pair<QString, QByteArray>> forms;
        for (const QString& csv : QStringList{fixedWords + rest, fixedWords.toUpper() + rest}) {
            const QMap<QString, QByteArray> variations = variationsOf(csv);
            for (const auto& [name, text] : variations.asKeyValueRange())
                forms.emplace_back(name + ":\n" + csv, text);
        }
        return forms;
    }

private slots:
    void countTables()
    {
        for (int trial = 0; trial < 8; ++trial) {
            const QStringList spots = names("spot", 2 + below(8));
            QString csv = ',' + spots.join(u',') + '\n';
            QString expected = spots.join(u' ');
            for (const QString& gene : names("ABC", 2 + below(80))) {
                QStringList row{gene};
                while (row.size() <= spots.size())
                    row << QString::number(below(3) * below(900) / (trial % 2 == 0 ? 1.0 : 4.0));
                csv += row.join(u',') + '\n';
                expected += " | " + row.join(u' ');
            }
            for (const auto& [form, text] : savedForms("gene", csv))
                QVERIFY2(describe(*opened({.path = m_scratch.write("t", text)})) == expected, qPrintable(form));
        }
    }

    void annotationTables()
    {
        for (int trial = 0; trial < 8; ++trial) {
            const QStringList spots = names("spot", 3 + below(90));
            const QString counts = m_scratch.write(
                "counts.csv", ("gene," + spots.join(u',') + "\nLYZ" + QString(",1").repeated(spots.size())).toUtf8());
            QStringList rows;
            QStringList labels;
            QStringList scores;
            for (const QString& spot : spots) {
                labels << QStringList{"T cell", "B", "Day 2", ""}[below(4)];
                scores << QString::number((below(400) - 200) / 4.0);
                rows << (below(2) == 0 ? spot : spot.toUpper()) + ',' + scores.back() + ',' + labels.back() + '\n';
            }
            std::ranges::shuffle(rows, m_random);
            for (const auto& [form, text] : savedForms("barcode", ",score,type\n" + rows.join(QString()))) {
                const DatasetPtr dataset = opened({.path = counts, .annotationPaths = {m_scratch.write("t", text)}});
                QVERIFY2(cellsOf(*dataset, "type") == labels.join(u'|'), qPrintable(form));
                QVERIFY2(cellsOf(*dataset, "score") == scores.join(u'|'), qPrintable(form));
            }
        }
    }

    void markerTables()
    {
        for (int trial = 0; trial < 8; ++trial) {
            const QStringList types = names("Type ", 2 + below(5));
            std::vector<QStringList> genes;
            QString tall;
            for (const QString& type : types) {
                genes.push_back(names(QString("G%1X").arg(genes.size()), 2 + below(12)));
                tall += type + ',' + genes.back().join('\n' + type + ',') + '\n';
            }
            QString wide = types.join(u',') + '\n';
            for (int row = 0; row < 14; ++row) {
                for (const QStringList& set : genes)
                    wide += set.value(row) + (&set == &genes.back() ? '\n' : ',');
            }
            for (const auto& [form, text] : savedForms("cell_type,gene\n", tall) + savedForms({}, wide)) {
                const std::vector<GeneSet> sets = readGeneSets(m_scratch.write("t", text)).sets;
                QVERIFY2(std::ranges::equal(sets, types, {}, &GeneSet::name), qPrintable(form));
                QVERIFY2(std::ranges::equal(sets, genes, {}, &GeneSet::genes), qPrintable(form));
            }
        }
    }
};

TISSUARY_TEST(VariationTest)
#include "VariationTest.moc"
