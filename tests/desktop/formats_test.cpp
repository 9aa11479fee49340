#include "core/json/canonical.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/relay.h"
#include "support/suite.h"

namespace keyturn::test {

/// The desktop against a server that is newer than itself.
class FormatsTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;

    /// Changes the request on INV-1, and gives it the digests that its new content has.
    static auto setting(const QString& pointer, const QJsonValue& value) {
        return [=](const QJsonObject& request) {
            if (request["binding"]["impact"]["target"] != "INV-1") {
                return request;
            }
            QJsonObject changed = with(request, pointer, value);
            changed = with(changed, "/binding/card_sha256", digestOf(changed.value("card")));
            return with(changed, "/digest", digestOf(changed.value("binding")));
        };
    }

    static std::unique_ptr<Desk> signedIn(const Relay& newer) {
        Desk::forgetAccounts();
        auto desk = std::make_unique<Desk>();
        desk->submitSignIn(newer.access(), "analyst", newer.access().passwords["analyst"]);
        desk->expectText("link", "Live");
        return desk;
    }

    static void expectUpdateToDecide(Desk& desk) {
        desk.expectText("listCount", "4 requests");
        desk.clickRow("requests", 0);
        QVERIFY2(desk.rows().first().contains("Update to decide"), qPrintable(desk.rows().first()));
        desk.expectText("notice", "Update to decide.");
        QCOMPARE(desk.text("headline"), "Refund 60.00 USD on INV-1");
        QVERIFY(!desk.text("splitter").contains("digest", Qt::CaseInsensitive));
        const auto anyIsOn = [&desk] {
            return desk.isOn("approve") || desk.isOn("reject") || desk.isOn("edit") || desk.isOn("requestEvidence");
        };
        QVERIFY(!QTest::qWaitFor(anyIsOn, 1500));
    }

private slots:
    void whatIsNotUnderstoodIsListedAndNeverSigned_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QJsonValue>("value");
        QTest::newRow("a newer format") << "/card/format" << QJsonValue(99);
        QTest::newRow("a new member of the card") << "/card/surcharge" << QJsonValue("9.00");
        QTest::newRow("a new state") << "/state" << QJsonValue("escalated");
    }

    void whatIsNotUnderstoodIsListedAndNeverSigned() {
        QFETCH(QString, pointer);
        QFETCH(QJsonValue, value);
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1", "60.00"));
        for (const char* invoice : {"INV-2", "INV-3", "INV-4"}) {
            server.file(refund(invoice, "60.00"));
        }
        Relay newer(server);
        newer.change = setting(pointer, value);
        auto desk = signedIn(newer);
        expectUpdateToDecide(*desk);

        desk->clickRow("requests", 1);
        desk->click("openBatch");
        desk->expectText("pulledOut", "1 that needs an update of Keyturn");
        QVERIFY(!desk->text("batch").contains("INV-1"));

        desk.reset();
        server.kill();
        desk = std::make_unique<Desk>();
        expectUpdateToDecide(*desk);
        server.restart();
        desk->expectText("link", "Live");
        expectUpdateToDecide(*desk);

        // To an updated program, the same request is an ordinary one.
        desk.reset();
        newer.change = nullptr;
        desk = std::make_unique<Desk>();
        desk->open(filed);
        desk->click("approve");
        QCOMPARE(server.waitFor(filed, "verified")["state"], "verified");
    }

    void aValueThatIsOnlyDisplayedStopsNothing() {
        DemoServer server;
        server.file(refund("INV-1", "60.00"));
        const QJsonValue filed = server.file(refund("INV-1", "60.00"));
        Relay newer(server);
        newer.change = [](const QJsonObject& request) {
            return with(with(request, "/related/0/relation", "same_device"), "/timeline/9",
                        with(with(request["timeline"][0], "/event", "notarised"), "/occasion", QJsonValue()));
        };
        auto desk = signedIn(newer);
        desk->open(filed);
        desk->expectText("notice", "Related request.");
        desk->waitUntil([&] { return desk->isOn("approve"); }, "for Approve to arm");
        desk->click("openActivity");
        desk->expectText("events", "Update Keyturn to see this step");
    }

    void aBatchDropsARowThatComesToNeedAnUpdate() {
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-1", "60.00"));
        for (const char* invoice : {"INV-2", "INV-3"}) {
            server.file(refund(invoice, "60.00"));
        }
        Relay newer(server);
        const auto desk = signedIn(newer);
        desk->click("openBatch");
        desk->expectText("batchTotals", "180.00 USD");

        newer.change = [](const QJsonObject& request) {
            const bool isFirst = request["binding"]["impact"]["target"] == "INV-1";
            return isFirst ? with(with(request, "/state", "escalated"), "/related", QJsonArray()) : request;
        };
        server.post(server.access().agentToken, DemoServer::pathOf(filed, "/withdraw"));

        desk->expectText("batchTotals", "120.00 USD");
    }
};

KEYTURN_SUITE(FormatsTest, "formats");

} // namespace keyturn::test

#include "formats_test.moc"
