#include "fuzz/targets.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QDir>

namespace keyturn::test {

/// The fuzzer's seeds, and each input with which it once found a fault.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void eachInputKeepsItsParsersLaws_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("input");
        for (const QString& target : fuzzTargets().keys()) {
            const auto files = QDir(KEYTURN_SOURCE_DIR "/tests/fuzz/corpus/" + target).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo& file : files) {
                QTest::newRow(qPrintable(target + '/' + file.fileName())) << target << contentOf(file.filePath());
            }
        }
    }

    void eachInputKeepsItsParsersLaws() {
        QFETCH(const QString, target);
        QFETCH(const QByteArray, input);
        QVERIFY(fuzzTargets()[target](input));
    }
};

KEYTURN_SUITE(CorpusTest, "corpus");

} // namespace keyturn::test

#include "corpus_test.moc"
