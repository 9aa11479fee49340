#include "desktop/desk.h"
#include "desktop/words/server_words.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace keyturn::test {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void eachKnownMessageIsStillTheServers() {
        QString source;
        for (const char* folder : {"/src/core", "/src/server"}) {
            for (QDirIterator files(QString(KEYTURN_SOURCE_DIR) + folder, {"*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                source += QString::fromUtf8(contentOf(files.next()));
            }
        }
        source.remove(QRegularExpression(R"("\s*\n\s*")")).replace("\\\"", "\"");
        for (const QString& message : desktop::ServerWords::knownMessages()) {
            for (const QString& piece : message.split(QRegularExpression(R"(%\d)"))) {
                QVERIFY2(source.contains(piece), qPrintable(message));
            }
        }
    }

    void aValueIsNeverTakenForAPlaceholder() {
        using desktop::ServerWords;
        QCOMPARE(ServerWords::translated("%2 has 0 decimal places. Nothing is rounded."),
                 "%2 hat 0 Nachkommastellen. Es wird nicht gerundet.");
        QCOMPARE(ServerWords::translated("The total is wrong. It is not a number."),
                 "Die Summe ist falsch. Es ist keine Zahl.");
        QCOMPARE(ServerWords::translated("Words of a newer server."), "Words of a newer server.");
    }

    void theServersErrorsReachTheEditorInGerman() {
        DemoServer server;
        Desk desk(server, "analyst");
        desk.open(server.file(refund("INV-1")));
        desk.click("edit");
        desk.type("param.invoice_id", "Rechnung 7");
        desk.expectText("preview", "invoice_id: Ein Text nach diesem Muster wird erwartet: ^INV-");
        desk.type("param.invoice_id", "INV-1");
        desk.type("param.currency", "DEM");
        desk.expectText("preview", "Ein gültiger Währungscode nach ISO 4217 erwartet");
    }
};

KEYTURN_SUITE(LanguagesTest, "languages");

} // namespace keyturn::test

#include "languages_test.moc"
