#include "core/audit/receipt.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/driver.h"
#include "server/target_connector.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class ChecksTest : public QObject {
    Q_OBJECT

    using Reply = FakeConnector::Reply;

    FakeConnector m_connector;
    /// By invoice and by ticket.
    QMap<QString, QJsonValue> m_facts;
    QMap<QString, Reply> m_tickets;
    Driver m_server{policy(), m_connector.arguments() + QStringList{"--connector-timeout", "2s"}};

    static QByteArray policy(const QByteArray& moreChecks = {}) {
        return R"toml(format = 1
[defaults]
recall_window = "0s"
[agents]
max_requests_per_second = 100000
[masking]
patterns = ['EMP-[0-9]+']
[evidence.ticket]
connector = "sandbox"
[roles.finance]
[roles.ops]
)toml" +
               toolTable(
                   "order",
                   {{"class", "'spend'"},
                    {"impact", "{total = 'params.lines.map(l, l.count * l.price).sum()', fixed_currency = 'USD'}"},
                    {"checks",
                     R"([{name = 'Nothing is deleted', require = 'changes.all(c, c.action != "delete")'}])"}}) +
               R"toml(
[[tools]]
name = "refund"
version = "v1"
class = "money_out"
tier = "auto"
reversible = true
reviewers = ["finance"]
connector = "sandbox"
impact = { amount = "amount", fixed_currency = "USD", target = "id" }
headline = "Refund {params.amount} USD to {facts.customer}"
schema = '{"properties": {"id": {"type": "string"}, "amount": {"type": "string", "format": "decimal(10,2)"}}}'
[[tools.show]]
label = "Customer"
value = "facts.customer"
[[tools.show]]
label = "Overpaid"
value = "decimal(facts.overpaid)"
[[tools.checks]]
name = "Within what was overpaid"
require = "params.amount <= decimal(facts.overpaid)"
explain = "The refund is {params.amount}. The customer overpaid {facts.overpaid}."
[[tools.checks]]
name = "The ticket names the amount"
require = "evidence.exists(e, params.amount in amounts(e.text))"
[[tools.checks]]
name = "Not in dispute"
when = "has(facts.disputed)"
require = "!facts.disputed"
otherwise = "dual"
[[tools.checks]]
name = "Not blocked"
require = "!facts.blocked"
otherwise = "refuse"
)toml" + moreChecks;
    }

    /// A refund of an invoice of its own, for which the customer has overpaid 49.00 and has written a ticket.
    QJsonObject refundOf(const QString& amount, const QString& quote = "charged me $49.00 twice") {
        const QString id = freshInvoice();
        m_facts[id] =
            json("{'customer': 'Quillfeather Books', 'overpaid': '49.00', 'blocked': false, 'margin': 'Marzipan'}");
        m_tickets["T" + id] = says("{'found': true, 'text': 'Hello from Zanzibar, you charged me $49.00 twice. Card "
                                   "4242424242424242, EMP-7.'}");
        const QJsonObject call =
            with(proposal("refund@v1", {{"id", id}, {"amount", amount}}), "/evidence/items/0/id", "T" + id);
        return with(call, "/evidence/items/0/excerpt", quote);
    }

    static QString invoiceOf(const QJsonValue& call) { return call["action"]["params"][1]["value"].toString(); }
    void setFact(const QJsonValue& call, const QString& name, const QJsonValue& value) {
        m_facts[invoiceOf(call)] = with(m_facts[invoiceOf(call)], '/' + name, value);
    }
    static QString resultsOf(const QJsonValue& request) {
        return membersOf(request["card"]["checks"], "result").join(' ');
    }
    QJsonValue asPerson(const QJsonValue& request) { return m_server.getAs("analyst", Driver::pathOf(request)).json; }
    QJsonValue opened(const QJsonValue& request) {
        return m_server.postAs("analyst", Driver::pathOf(request, "/recheck")).json;
    }

private slots:
    void initTestCase() {
        m_connector.preview = [this, usual = m_connector.preview](const FakeConnector::Call& call) {
            return Reply{.body = with(usual(call).body, "/facts", m_facts.value(call.body["params"]["id"].toString()))};
        };
        m_connector.evidence = [this, usual = m_connector.evidence](const FakeConnector::Call& call) {
            return m_tickets.value(call.body["id"].toString(), usual(call));
        };
    }

    void aRightCallRunsAlone() {
        const QJsonValue request = m_server.file(
            with(refundOf("49.00"), "/evidence/items/0/retrieved_at", formatInstant(systemTime() - 20 * 24h)));
        QCOMPARE(resultsOf(request), "passed passed passed");
        const QJsonValue item = request["card"]["evidence"]["items"][0];
        QCOMPARE((QJsonArray{item["check"], item["retrieved_at"]}),
                 (QJsonArray{"confirmed", request["card"]["created_at"]}));
        QCOMPARE(m_server.reaches(request, "verified"), "verified");
    }

    void aWrongOneShowsPeopleWhyAndTheAgentOnlyThat() {
        const Answer filed = m_server.submit(refundOf("94.00"));
        QCOMPARE(tierAndRule(filed.json), "review check_failed");
        QCOMPARE(resultsOf(filed.json), "failed failed passed");

        const QJsonValue seen = asPerson(filed.json);
        const QJsonValue lookups = seen["lookups"];
        QCOMPARE(seen["card"]["lookups_sha256"], digestOf(lookups));
        QCOMPARE(lookups["headline"], "Refund 94.00 USD to Quillfeather Books");
        QCOMPARE(membersOf(lookups["facts"], "value"), (QStringList{"Quillfeather Books", "49.00"}));
        QCOMPARE(lookups["checks"][0]["explanation"], "The refund is 94.00. The customer overpaid 49.00.");
        QCOMPARE(lookups["sources"][0]["text"],
                 "Hello from Zanzibar, you charged me $49.00 twice. Card [card ending 4242], [masked].");
        QCOMPARE(lookups["sources"][0]["quotes"][0]["ranges"], json("[{'start': 25, 'length': 23}]"));
        QVERIFY(!canonicalJson(seen).contains("Marzipan"));

        QByteArray told = filed.body;
        for (const QString& token : {m_server.access().agentToken, m_server.access().executorToken}) {
            for (const QString& path :
                 {Driver::pathOf(seen), Driver::pathOf(seen, "/versions"), Driver::pathOf(seen, "/receipt"),
                  QString("/v1/requests"), QString("/v1/changes"), QString("/v1/search?q=refund")}) {
                told += m_server.get(token, path).body;
            }
            QCOMPARE(m_server.get(token, "/v1/search?q=Quillfeather").json["items"], QJsonArray());
        }
        told += canonicalJson(m_server.entries());
        QVERIFY(told.contains("Within what was overpaid"));
        QVERIFY(!told.contains("Quillfeather") && !told.contains("Zanzibar") && !told.contains("overpaid 49"));
    }

    void eachResultSetsItsTier_data() {
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("tier");
        QTest::newRow("disputed") << QJsonValue(true) << "dual check_failed";
        QTest::newRow("disputed ") << QJsonValue("perhaps") << "dual check_unknown";
        QTest::newRow("overpaid") << QJsonValue(QJsonValue::Undefined) << "review check_unknown";
        QTest::newRow("blocked") << QJsonValue(true) << "invalid";
        QTest::newRow("blocked ") << QJsonValue() << "review check_unknown";
    }

    void eachResultSetsItsTier() {
        QFETCH(const QJsonValue, value);
        const QJsonObject call = refundOf("49.00");
        setFact(call, QString(QTest::currentDataTag()).trimmed(), value);
        const Answer answer = m_server.submit(call);
        QTEST(tierAndRule(answer.json), "tier");
        QCOMPARE(answer.status == 422, answer.json["detail"] == "This fails the check \"Not blocked\".");
    }

    void evidenceThatIsNotConfirmedGoesToAPerson_data() {
        QTest::addColumn<Reply>("source");
        QTest::addColumn<QString>("check");
        QTest::newRow("an invented quote")
            << says("{'found': true, 'text': 'I want my $49.00 back.'}") << "quote_not_found";
        QTest::newRow("no such ticket") << says("{'found': false, 'text': null}") << "not_found";
        QTest::newRow("down") << Reply{.status = 503} << "unchecked";
        QTest::newRow("no such route") << Reply{.status = 404} << "unchecked";
        QTest::newRow("no text") << says("{'found': true}") << "unchecked";
        const QJsonValue right = json("{'found': true, 'text': 'charged me $49.00 twice'}");
        QTest::newRow("slow") << Reply{.body = right, .delay = 10min} << "unchecked";
        QTest::newRow("long") << Reply{.body = with(right, "/text", right["text"].toString().leftJustified(100'001))}
                              << "unchecked";
        QTest::newRow("huge") << Reply{.body = with(right, "/url", QString(9'000'000, 'x'))} << "unchecked";
    }

    void evidenceThatIsNotConfirmedGoesToAPerson() {
        QFETCH(const Reply, source);
        const QJsonObject call = with(refundOf("49.00"), "/evidence/items/0/check", "confirmed");
        m_tickets["T" + invoiceOf(call)] = source;
        const QJsonValue request = m_server.file(call);
        QTEST(request["card"]["evidence"]["items"][0]["check"].toString(), "check");
        QCOMPARE(request["state"], "pending");
    }

    void aResultThatGotWorseGoesBackToPeople() {
        const QJsonObject call = refundOf("40.00");
        const QJsonValue request = m_server.file(call);
        setFact(call, "overpaid", "0.00");
        m_server.reviewer("analyst").approve(request);
        KEYTURN_EVENTUALLY(m_server.reload(request)["version"] == 2);
        const QJsonValue returned = m_server.reload(request);
        QCOMPARE((QJsonArray{returned["state"], returned["card"]["occasion"]}),
                 (QJsonArray{"pending", "checks_changed"}));
        QCOMPARE(resultsOf(returned), "failed failed passed");

        setFact(call, "blocked", true);
        m_server.reviewer("analyst").approve(returned);
        QCOMPARE(m_server.reaches(request, "failed now_refused"), "failed now_refused");
        QVERIFY(m_connector.effects.filter(request["id"].toString()).isEmpty());
    }

    void aSourceThatIsDownBeforeTheRunIsNoPass() {
        const QJsonObject call = refundOf("40.00");
        const QJsonValue request = m_server.file(call);
        const Reply ticket = std::exchange(m_tickets["T" + invoiceOf(call)], {.status = 503});
        QCOMPARE(opened(request)["records"], "unchanged");
        m_server.reviewer("analyst").approve(request);
        KEYTURN_EVENTUALLY(m_server.reload(request)["card"]["evidence"]["items"][0]["check"] == "unchecked");

        m_tickets["T" + invoiceOf(call)] = ticket;
        QCOMPARE(opened(request)["records"], "changed");
        QCOMPARE(m_server.reload(request)["card"]["evidence"]["items"][0]["check"], "confirmed");
    }

    void aFactThatHasChangedIsMarkedWhenTheCardOpens() {
        const QJsonObject call = refundOf("40.00");
        const QJsonValue request = m_server.file(call);
        setFact(call, "overpaid", "45.00");
        QCOMPARE(opened(request)["changed_facts"], json("[{'label': 'Overpaid', 'value': '45.00', 'type': 'number'}]"));
        QCOMPARE(m_server.reload(request)["version"], 1);
    }

    void anEditIsCheckedAgainAndInsightsCountOverrides() {
        const auto figures = [this] {
            return m_server.getAs("analyst", "/v1/insights?tool=refund")
                .json["whole"]["figures"]["checks"]["Within what was overpaid"];
        };
        const QJsonValue before = figures();
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue edited = analyst.edit(m_server.file(refundOf("94.00")), {{"amount", "49.00"}}).json;
        QCOMPARE(resultsOf(edited), "passed passed passed");
        analyst.approve(edited);

        const QJsonValue wrong = m_server.file(refundOf("95.00"));
        const QJsonArray findings{"Within what was overpaid"};
        const QJsonValue approved =
            analyst.decide(wrong, "approve", {{"acknowledged", findings}, {"note", "Goodwill for Xanadu."}}).json;
        QCOMPARE(approved["approvals"][0]["acknowledged"], findings);
        QCOMPARE(figures()["failed"].toInt() - before["failed"].toInt(), 2);
        QCOMPARE(figures()["overridden"].toInt() - before["overridden"].toInt(), 1);

        const QJsonValue done = m_server.waitFor(wrong, "verified");
        const QString reference = done["outcome"]["reference"].toString();
        for (const QString& words : {QString("xanadu quillfeather analyst"), reference,
                                     done["card"]["evidence"]["items"][0]["id"].toString()}) {
            QCOMPARE(m_server.getAs("analyst", "/v1/search?q=" + words).json["items"][0]["id"], wrong["id"]);
        }
        const QJsonValue receipt = m_server.getAs("auditor", Driver::pathOf(wrong, "/receipt")).json;
        const LogKeys keys(wire::decode<KeySet>(receipt).value());
        QVERIFY(checkReceipt(receipt, keys));
        QCOMPARE(checkReceipt(with(receipt, "/versions/0/lookups/headline", "Other"), keys).error().detail,
                 "Version 1 was changed or removed.");
    }

    void changedLookupsAreDamage() {
        Driver server(policy(), m_connector.arguments());
        const QJsonValue request = server.file(refundOf("94.00"));
        server.kill();
        server.sql("UPDATE versions SET lookups = NULL WHERE request_id = ?", {request["id"].toString()});
        server.restart();
        server.reviewer("analyst").approve(request);
        QCOMPARE(server.reaches(request, "failed tampered"), "failed tampered");
    }

    void lineItemsAreSummedExactly() {
        const QJsonValue request = m_server.file(
            callOf("order", "{'lines': [{'count': 3, 'price': 0.1, 'to': 7}, {'count': 1, 'price': 19.99}]}"));
        QCOMPARE(request["binding"]["impact"]["amount"], "20.29");
        QCOMPARE(m_server.submit(callOf("order", "{'lines': [{'count': 3}]}")).pointers(),
                 QStringList{"/action/params/1/value"});
        const auto tierAfter = [&](const QByteArray& lines) {
            return tierAndRule(m_server
                                   .postAs("ops", Driver::pathOf(request, "/versions?validate=1"),
                                           {{"base_version", 1},
                                            {"note", "Corrected."},
                                            {"params", with(request["binding"]["params"], "/lines", json(lines))}})
                                   .json);
        };
        QCOMPARE(tierAfter("[{'count': 2, 'price': 0.1, 'to': 7}, {'count': 1, 'price': 19.99}]"),
                 "review check_unknown");
        QCOMPARE(tierAfter("[{'count': 1, 'price': 19.99}]"), "review check_unknown");
        QCOMPARE(tierAfter("[{'count': 3, 'price': 0.1, 'to': 8}, {'count': 1, 'price': 19.99}]"),
                 "dual edit_changes_param");
        QCOMPARE(tierAfter("[{'count': 4, 'price': 0.1, 'to': 7}, {'count': 1, 'price': 19.99}]"),
                 "dual edit_raises_total");
        QCOMPARE(tierAfter("[{'count': 200, 'price': 0.1, 'to': 7}, {'count': 0, 'price': 19.99}]"),
                 "dual edit_changes_param");
    }

    void changesCoverRecordsAndFiles() {
        const auto resultFor = [this](const QByteArray& diff) {
            return resultsOf(m_server.file(
                with(callOf("order", "{'lines': [{'count': 1, 'price': 1}]}"), "/dry_run/diff", json(diff))));
        };
        QCOMPARE(resultFor("{'records': [{'system': 's', 'id': 1, 'before': null, 'after': {}}]}"), "passed");
        QCOMPARE(resultFor("{'records': [{'system': 's', 'id': 1, 'before': {}, 'after': null}]}"), "failed");
        QCOMPARE(resultFor(R"({'unified': '--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n'})"), "passed");
        QCOMPARE(resultFor(R"({'unified': '--- a/x\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n'})"), "failed");
        QCOMPARE(resultFor("{'unified': 'Plan: 1 to destroy.'}"), "unknown");
    }

    void aNewCheckIsBacktestedAndThenReachesOpenCards() {
        const QJsonObject call = refundOf("40.00");
        setFact(call, "margin", "Thin");
        const QJsonValue request = m_server.file(call);
        const QByteArray stricter =
            policy("[[tools.checks]]\nname = 'Margin'\nrequire = \"facts.margin != 'Thin'\"\notherwise = 'dual'\n");
        const Answer backtest = m_server.postAs("admin", "/v1/backtest", {{"policy", QString::fromUtf8(stricter)}});
        const QJsonValue result = parseOwnJson(backtest.body.trimmed().split('\n').last());
        QCOMPARE(result["checks"]["refund: Margin"]["failed"], 1);
        QCOMPARE(membersOf(result["changes"], "request_id"), QStringList{request["id"].toString()});

        m_server.restart(stricter);
        KEYTURN_EVENTUALLY(m_server.reload(request)["tier"] == "dual");
    }

    void retentionErasesLookups() {
        const QJsonValue request = m_server.withdraw(m_server.file(refundOf("94.00"))).json;
        m_server.age(request, 48h);
        m_server.restart(policy() + "[retention]\nfree_text = '1d'\n");
        KEYTURN_EVENTUALLY(asPerson(request)["card"] == QJsonObject());
        QVERIFY(asPerson(request)["lookups"].isUndefined());
        const QVariantList row = m_server
                                     .sql("SELECT v.lookups, v.facts, s.people_text FROM versions v JOIN summaries s "
                                          "ON s.request_id = v.request_id WHERE v.request_id = ?",
                                          {request["id"].toString()})
                                     .at(0);
        QCOMPARE(row[0].toString() + row[1].toString() + row[2].toString(), "");
    }
};

KEYTURN_SUITE(ChecksTest, "checks");

} // namespace keyturn::test

#include "checks_test.moc"
