#include "core/json/canonical.h"
#include "core/rules/practice.h"
#include "server/driver.h"
#include "support/installed_server.h"
#include "support/suite.h"

namespace keyturn::test {

class PracticeTest : public QObject {
    Q_OBJECT

    static QList<PracticeResult> resultsOf(Driver& server, const QString& person) {
        return wire::decode<PracticeResults>(server.getAs(person, practicePath).json).value().items;
    }

    static QJsonValue requestOf(Driver& server, const PracticeResult& result) {
        return server.getAs("auditor", "/v1/requests/" + result.requestId).json;
    }

    /// What Keyturn's own look-ups hold against it.
    static QStringList failuresOf(const QJsonValue& request) {
        QStringList failures =
            membersOf(request["card"]["checks"], "result") + membersOf(request["card"]["evidence"]["items"], "check");
        failures.removeIf([](const QString& result) { return isOneOf(result, "passed", "confirmed", "unchecked"); });
        return failures;
    }

    static QStringList warningsOf(const QJsonValue& request) {
        QStringList warnings = membersOf(request["related"], "relation");
        warnings.removeIf([](const QString& relation) { return relation.startsWith("same_"); });
        warnings += membersOf(request["card"]["bounds"], "name");
        warnings += request["card"]["evidence"]["missing"].toVariant().toStringList();
        if (request["new_payee"].toBool()) {
            warnings << "new payee";
        }
        return warnings;
    }

private slots:
    void eachJobHidesMistakesAndOnlyThoseHaveFindings_data() {
        QTest::addColumn<QString>("counts");
        QTest::newRow("tour") << "check 3, person 1";
        QTest::newRow("refunds") << "check 8, person 4";
        QTest::newRow("payments") << "check 4, person 2";
        QTest::newRow("prices") << "check 2, person 2";
    }

    void eachJobHidesMistakesAndOnlyThoseHaveFindings() {
        QFETCH(const QString, counts);
        Driver server(QByteArray(), {"--job", QTest::currentDataTag()});
        QMap<QString, int> found;
        for (const PracticeResult& result : resultsOf(server, "auditor")) {
            const QJsonValue request = requestOf(server, result);
            const QString kind = result.mistake ? nameOf(result.mistake->foundBy) : "right";
            const QByteArray which =
                (result.headline + ": " + (failuresOf(request) + warningsOf(request)).join(", ")).toUtf8();
            ++found[kind];
            QCOMPARE(nameOf(result.outcome), "undecided");
            QVERIFY2(kind == "check" ? !failuresOf(request).isEmpty()
                                     : (failuresOf(request) + warningsOf(request)).isEmpty(),
                     which);
            QVERIFY2(!failuresOf(request).contains("unknown"), which);
            QVERIFY2(!result.mistake || !canonicalJson(request).contains(result.mistake->why.toUtf8()), which);
        }
        // Their number is not fixed, since the scripted colleagues take right refunds.
        QVERIFY(found["right"] >= found["check"] + found["person"]);
        QCOMPARE(QString("check %1, person %2").arg(found["check"]).arg(found["person"]), counts);
    }

    void theResultsFollowThePersonsDecisions() {
        Driver server(QByteArray(), {"--history", "0"});
        const Reviewer& analyst = server.reviewer("analyst");
        const auto resultOn = [&](const QString& customer) {
            const QList<PracticeResult> results = resultsOf(server, "analyst");
            const auto found =
                std::ranges::find_if(results, [&](const auto& one) { return one.headline.contains(customer); });
            return found == results.end() ? PracticeResult() : *found;
        };
        const auto request = [&](const QString& customer) { return requestOf(server, resultOn(customer)); };
        const auto outcome = [&](const QString& customer) { return nameOf(resultOn(customer).outcome); };

        QCOMPARE(analyst.approve(analyst.edit(request("Harbor"), {{"amount", "59.00"}}).json).status, 200);
        QCOMPARE(outcome("Harbor"), "missed");
        QCOMPARE(analyst.decide(request("Harbor"), "retract").status, 200);
        QCOMPARE(outcome("Harbor"), "undecided");
        QCOMPARE(analyst.approve(analyst.edit(request("Harbor"), {{"amount", "49"}}).json).status, 200);
        QCOMPARE(outcome("Harbor"), "caught");

        QCOMPARE(analyst.approve(request("Kestrel")).status, 200);
        QCOMPARE(outcome("Kestrel"), "missed");
        QCOMPARE(analyst.decide(request("Kestrel"), "recall", {{"note", "They want the boxes."}}).status, 200);
        QCOMPARE(outcome("Kestrel"), "caught");

        QCOMPARE(analyst.approve(request("Mori")).status, 200);
        QCOMPARE(outcome("Mori"), "approved");
        QCOMPARE(analyst.decide(request("Northgate"), "reject", {{"note", "No."}}).status, 200);
        QCOMPARE(outcome("Northgate"), "turned_down");
        QCOMPARE(analyst.approve(analyst.edit(request("Pine"), {{"amount", "50.00"}}).json).status, 200);
        QCOMPARE(outcome("Pine"), "turned_down");

        // A colleague rejected the one, and the other is for ops.
        QCOMPARE(resultOn("Juniper").requestId + resultOn("prices").requestId, "");
        QCOMPARE(server.get(server.access().agentToken, practicePath).status, 403);
    }

    void theScriptedColleaguesLeaveTheMistakes() {
        Driver server(QByteArray(), {"--job", "refunds", "--history", "0"});
        const auto colleaguesAtWork = [&] {
            return server.getAs("analyst", "/v1/changes?cursor=999999999999").json["presence"].toArray().size();
        };
        KEYTURN_EVENTUALLY(colleaguesAtWork() > 0);
        for (const PracticeResult& result : resultsOf(server, "analyst")) {
            if (!result.mistake) {
                server.reviewer("analyst").decide(requestOf(server, result), "reject", {{"note", "Out of the way."}});
            }
        }
        KEYTURN_EVENTUALLY(colleaguesAtWork() == 0);
        QCOMPARE(server.getAs("analyst", "/v1/requests?state=pending").json["items"].toArray().size(), 12);
    }

    void nothingFalseIsPutIntoARealQueue() {
        InstalledServer server;
        const QString token = server.addPerson("reader", "finance,ops,auditor").token;
        QCOMPARE(server.get(token, practicePath).status, 404);
        QCOMPARE(server.post(token, "/sandbox/evidence").status, 404);
        server.kill();
        QVERIFY(server.console({"demo", "--job", "refunds", "--listen", "127.0.0.1:0"})
                    .err.contains("holds a real server"));
        QVERIFY(server.console({"serve", "--job", "refunds"}).err.contains("--job"));
        server.restart();
        QCOMPARE(server.get(token, "/v1/requests").json["items"], QJsonArray());
    }
};

KEYTURN_SUITE(PracticeTest, "practice");

} // namespace keyturn::test

#include "practice_test.moc"
