#include "core/json/strict.h"
#include "desktop/desk.h"
#include "support/suite.h"

#include <QLineEdit>

namespace keyturn::test {
namespace {

const QByteArray mixedTool =
    "\n[[tools]]\nname = \"mixed\"\nversion = \"v1\"\nclass = \"internal\"\ntier = \"review\"\nreversible = true\n"
    "reviewers = [\"finance\"]\nconnector = \"sandbox\"\nschema = '{\"type\": \"object\"}'\n";

void editCell(Desk& desk, const QString& table, int row, int column, const QString& text) {
    auto* view = desk.get<QAbstractItemView>(table);
    view->setCurrentIndex(view->model()->index(row, column));
    QTest::keyClick(view, Qt::Key_F2);
    auto* cell = view->viewport()->findChild<QLineEdit*>();
    QTest::keyClicks(cell, text);
    QTest::keyClick(cell, Qt::Key_Return);
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

    DemoServer m_server{quickPolicy() + mixedTool};

private slots:
    void editingOneLeafLeavesTheOthersAsTheyWere() {
        const QJsonObject params{
            {"count", 3},
            {"flag", false},
            {"nothing", QJsonValue()},
            {"code", "007"},
            {"padded", " x "},
            {"lines", "a\r\nb"},
            {"ratio", 1.125},
            {"list", QJsonArray{1, "2", QJsonValue()}},
            {"nested", QJsonObject{{"inner", QJsonObject{{"leaf", "old"}}}, {"empty", QJsonArray()}}},
            {"rows", QJsonArray{QJsonObject{{"n", 1}}, QJsonObject{{"n", 2}, {"extra", true}}}}};
        const QJsonValue filed = m_server.file(proposal("mixed@v1", params));
        Desk desk(m_server, "analyst");
        desk.open(filed);

        desk.click("edit");
        desk.expectText("previewNotice", "Nothing is changed yet.");
        desk.type("param.leaf", "");
        desk.type("param.count", "0");
        editCell(desk, "param.rows", 1, 0, "20");
        desk.expectText("preview", "rows[1].n | 2 | 20");
        desk.confirmAndClose();

        QCOMPARE(m_server.waitFor(filed, "verified")["state"], "verified");
        QCOMPARE(m_server.ledger().last()["params"],
                 QJsonValue(with(with(with(params, "/nested/inner/leaf", ""), "/count", 0), "/rows/1/n", 20)));
    }

    void aTypedAmountIsReadRightlyOrRefused_data() {
        QTest::addColumn<QString>("currency");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reading");
        QTest::newRow("a decimal comma") << "USD" << "40,23" << "Read as 40.23 USD";
        QTest::newRow("German grouping") << "EUR" << "1.480,00 €" << "Read as 1,480.00 EUR";
        QTest::newRow("spaces") << "USD" << " 1 480 " << "Read as 1,480.00 USD";
        QTest::newRow("yen") << "JPY" << "5,800" << "Read as 5,800 JPY";
        QTest::newRow("two readings") << "USD" << "1.480" << "could be read in two ways";
        QTest::newRow("another currency") << "USD" << "€40" << "another currency than USD";
        QTest::newRow("a fraction of a yen") << "JPY" << "58.50" << "Nothing is rounded";
    }

    void aTypedAmountIsReadRightlyOrRefused() {
        QFETCH(QString, currency);
        QFETCH(QString, typed);
        QFETCH(QString, reading);
        Desk desk(m_server, "analyst");
        desk.open(m_server.file(refund("INV-1", "4800", currency)));
        desk.click("edit");

        desk.type("param.amount", typed);

        desk.expectText("reading.amount", reading);
        desk.expectText("preview", reading.startsWith("Read as") ? reading.mid(8) : "This cannot be read.");
    }

    void aRecordIsTakenOutOfABatch() {
        const QJsonValue filed =
            m_server.file(with(refund("INV-20", "100.00"), "/action/params/9",
                               QJsonObject{{"name", "batch"}, {"value", QJsonArray{"INV-20", "INV-21", "INV-22"}}}));
        Desk desk(m_server, "analyst");
        desk.open(filed);
        desk.click("edit");

        desk.clickRow("param.batch", 1);
        desk.click("remove.batch");

        desk.expectText("previewHeadline", "Refund 200.00 USD on 2 records");
        desk.confirmAndClose();
        QCOMPARE(m_server.waitFor(filed, "verified")["binding"]["params"]["batch"],
                 QJsonValue(QJsonArray{"INV-20", "INV-22"}));
    }

    void aCellThatIsBeingTypedCrashesNothingWhenTheSignInEnds() {
        const QJsonObject batch{{"name", "batch"}, {"value", QJsonArray{"INV-30", "INV-31"}}};
        const QJsonValue filed = m_server.file(with(refund("INV-30", "100.00"), "/action/params/9", batch));
        Desk desk(m_server, "analyst");
        desk.open(filed);
        desk.click("edit");
        desk.clickRow("param.batch", 1);
        desk.press(Qt::Key_F2);
        QTest::keyClicks(desk.get("param.batch")->findChild<QLineEdit*>(), "INV-39");

        m_server.sqlWithKeys("DELETE FROM tokens WHERE account = 'analyst'");
        m_server.file(refund("INV-32"));
        desk.get("signIn");
    }

    void aRecordedCallOfARealModelIsReadEditedAndApproved() {
        const QString printer = publicData("../proposals");
        QProcess recorded;
        recorded.start("python3", {printer, "airline"});
        if (printer.isEmpty() || !recorded.waitForFinished()) {
            QSKIP("The public data, or python3, is not there.");
        }
        DemoServer server(contentOf(publicData("airline/policy.toml")));
        const QJsonValue filed =
            server.file(parseOwnJson(recorded.readAllStandardOutput().split('\n').value(1)).toObject());
        Desk desk(server, "analyst");
        desk.open(filed);
        desk.expectText("entries", "HAT136 | 20 May 2024");
        desk.expectText("diff", "flights[0].flight_number |  | HAT136");

        desk.click("edit");
        editCell(desk, "param.payment_methods", 1, 1, "54,50");
        desk.expectText("preview", "payment_methods[payment_id=credit_card_4421486].amount | 55 | 54.5");
        desk.expectText("preview", "an edit changed payment_methods");
        desk.confirmAndClose();
        desk.type("password", server.access().passwords["analyst"]);
        desk.confirmAndClose();
        server.reviewer("analyst2").approve(server.reload(filed));

        const QJsonValue approved = server.waitFor(filed, "approved");
        QCOMPARE(approved["state"], "approved");
        QCOMPARE(approved["binding"]["params"],
                 QJsonValue(with(filed["binding"]["params"], "/payment_methods/1/amount", 54.5)));
    }
};

KEYTURN_SUITE(EditorTest, "editor");

} // namespace keyturn::test

#include "editor_test.moc"
