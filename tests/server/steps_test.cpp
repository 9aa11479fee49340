#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/suite.h"
#include "support/team_policy.h"

namespace keyturn::test {

class ServerStepsTest : public QObject {
    Q_OBJECT

    Driver m_server{teamPolicy()};

    bool lists(const QString& person, const QString& path, const QJsonValue& request) {
        return membersOf(m_server.getAs(person, path).json["items"], "id").contains(request["id"].toString());
    }

    Answer delegate(const QString& to, Duration period = 24h, const QString& from = "controller") {
        return m_server.postAs(from, "/v1/delegations",
                               {{"to", to},
                                {"until", formatInstant(systemTime() + period)},
                                {"password", m_server.access().passwords[from]}});
    }

    Answer end(const QString& person, const Answer& delegation) {
        return m_server.remove(m_server.reviewer(person).token, "/v1/delegations/" + delegation.json["id"].toString());
    }

private slots:
    void theViewSaysHowFarItHasGot() {
        const QJsonValue filed = m_server.file(bill("us", "2000.00"));
        QCOMPARE(filed["approvals_needed"], 2);
        QCOMPARE(membersOf(filed["steps"], "name"), (QStringList{"US", "Lead"}));
        QCOMPARE(m_server.reviewer("controller").approve(filed).verdict(), "403 forbidden");
        const QJsonValue checked = m_server.reviewer("ops").approve(filed).json;
        QCOMPARE(membersOf(checked["steps"], "state"), (QStringList{"done", "open"}));
        QCOMPARE(checked["team"]["next_signers"], QJsonArray{"controller"});
        QCOMPARE(m_server.reviewer("controller").approve(checked).json["state"], "approved");
    }

    void peopleSeeOnlyTheirOwnEntity() {
        const QJsonValue german = m_server.file(bill("de", "50.00"));
        for (const QString& path :
             QStringList{"/v1/requests", "/v1/search", "/v1/changes", "/v1/search?param.entity=de"}) {
            QVERIFY2(lists("analyst", path, german) && lists("controller", path, german), qPrintable(path));
            QVERIFY2(!lists("ops", path, german), qPrintable(path));
        }
        for (const QString& ending : QStringList{"", "/versions", "/comments", "/receipt", "/people"}) {
            QCOMPARE(m_server.getAs("ops", Driver::pathOf(german, ending)).status, 404);
        }
        QVERIFY(!m_server.getAs("ops", "/v1/audit/report").body.contains(german["id"].toString().toUtf8()));
        m_server.reviewer("analyst").decide(german, "reject", {{"note", "No."}});
        QCOMPARE(m_server.getAs("analyst", "/v1/insights").json["money"]["stopped"]["EUR"], "50.00");
        QVERIFY(m_server.getAs("ops", "/v1/insights").json["money"]["stopped"]["EUR"].isUndefined());
    }

    void aDuplicateInAnotherEntityWarnsWithoutItsDetails() {
        const QString invoice = freshInvoice();
        const QJsonValue german = m_server.file(with(bill("de", "77.31", invoice), "/action/params/2/value", "de"));
        m_server.reviewer("analyst").decide(german, "reject", {{"note", "Marmalade."}});
        const QString path = Driver::pathOf(m_server.file(bill("us", "60.00", invoice)));
        const QJsonValue related = m_server.getAs("ops", path).json["related"];
        QCOMPARE(related[0]["relation"], "rejected");
        QCOMPARE(related[0]["hidden"], true);
        QVERIFY(!canonicalJson(related).contains("77.31") && !canonicalJson(related).contains("Marmalade"));
        QVERIFY(canonicalJson(m_server.getAs("controller", path).json["related"]).contains("Marmalade"));
    }

    void aRequestThatMovesToAnotherEntityLeavesTheFirstOnesFeed() {
        const QJsonObject proposed = bill("de", "50.00");
        const QJsonValue filed = m_server.file(proposed);
        const QString feed =
            "/v1/changes?cursor=" + QString::number(m_server.getAs("analyst", "/v1/changes").json["head"].toInteger());
        const QJsonValue revised =
            m_server.revise(filed, bill("us", "50.00", filed["binding"]["params"]["id"].toString())).json;
        QCOMPARE(membersOf(revised["steps"], "name"), QStringList{"US"});
        QCOMPARE(m_server.getAs("analyst", feed).json["erased"], QJsonArray{filed["id"]});
    }

    void aBillInPartsTakesTheStepsOfItsSum() {
        Driver server(teamPolicy());
        const QString invoice = freshInvoice();
        QCOMPARE(membersOf(server.file(bill("us", "600.00", invoice))["steps"], "name"), QStringList{"US"});
        QCOMPARE(membersOf(server.file(bill("us", "700.00", invoice))["steps"], "name"), (QStringList{"US", "Lead"}));
    }

    void billsThatPassAStepOnlyTogetherAreASplit() {
        Driver server(teamPolicy());
        const auto relationOf = [&server](const QString& amount) {
            const QJsonObject params{
                {"id", freshInvoice()}, {"amount", amount}, {"currency", "USD"}, {"payee", "Acme"}, {"entity", "us"}};
            return server.getAs("ops", Driver::pathOf(server.file(proposal("pay@v1", params))))
                .json["related"][0]["relation"];
        };
        relationOf("400.00");
        QCOMPARE(relationOf("410.00"), "same_payee");
        QCOMPARE(relationOf("420.00"), "split");
    }

    void aQuestionToSomeoneAwayReachesTheirStandIn() {
        const Answer delegation = delegate("ops2");
        const QString path = Driver::pathOf(m_server.file(bill("de", "2000.00")), "/comments");
        QCOMPARE(m_server.postAs("analyst", path, {{"text", "@controller, is this due?"}})
                     .json["team"]["comments"][0]["mentions"],
                 (QJsonArray{"controller", "ops2"}));
        end("controller", delegation);
    }

    void aDraftWarnsOfAStepThatCannotWork() {
        const TomlKeys tool{{"decide_within", "'1h'"},
                            {"steps", "[{name = 'Board', roles = ['ops'], count = 3, escalate_to = ['finance']}]"}};
        const QByteArray answer = m_server
                                      .postAs("admin", "/v1/policy/check",
                                              {{"policy", QString::fromUtf8(quickPolicy() + toolTable("big", tool))}})
                                      .body;
        QVERIFY2(answer.contains("takes 3, and 2 hold its roles") && answer.contains("never escalates"),
                 answer.left(2000));
    }

    void policyLimitsWhoStandsInAndForHowLong() {
        QCOMPARE(delegate("analyst").verdict(), "403 forbidden");
        QCOMPARE(delegate("analyst2", 24h, "analyst").verdict(), "403 forbidden");
        QCOMPARE(delegate("ops2", 15 * 24h).verdict(), "403 forbidden");
        QCOMPARE(delegate("ops2", -1h).verdict(), "422 invalid");
        QCOMPARE(m_server.postAs("controller", "/v1/delegations",
                                 {{"to", "ops2"}, {"until", formatInstant(systemTime() + 1h)}, {"password", "wrong"}})
                         .status /
                     100,
                 4);
        QCOMPARE(m_server.getAs("controller", "/v1/delegations").json["items"], QJsonArray());
    }

    void receiptAndReportSayForWhomAStandInSigned() {
        const Answer delegation = delegate("OPS2@example.com");
        QCOMPARE(delegation.status, 201);
        m_server.restart();
        const QJsonValue request = m_server.approved(bill("de", "2000.00"), {"analyst", "ops2"});
        QCOMPARE(m_server.claim(request).status, 200);
        QCOMPARE(end("ops2", delegation).status, 200);
        const QJsonValue receipt = m_server.getAs("auditor", Driver::pathOf(request, "/receipt")).json;
        QCOMPARE(receipt["decisions"][1]["delegation"]["from"], "controller");
        QVERIFY(m_server.getAs("auditor", "/v1/audit/report").body.contains("\"ops2 for controller\""));
    }

    void endingADelegationActsAtOnce() {
        const Answer delegation = delegate("ops2");
        const QJsonValue request = m_server.approved(bill("de", "2000.00"), {"analyst", "ops2"});
        QCOMPARE(end("analyst", delegation).verdict(), "403 forbidden");
        QCOMPARE(end("admin", delegation).status, 200);
        QCOMPARE(end("admin", delegation).verdict(), "404 not_found");
        QCOMPARE(m_server.claim(request).status, 409);
        QCOMPARE(m_server.reload(request)["state"], "pending");
        QCOMPARE(m_server.getAs("ops2", Driver::pathOf(request)).status, 404);
    }

    void aReviewerFreezesWithAReasonAndCannotLiftIt() {
        const QJsonValue request = m_server.approved(bill("us", "20.00"), {"ops"});
        const QJsonObject freeze{{"scope", "tool"}, {"name", "pay"}};
        QCOMPARE(m_server.postAs("ops", "/v1/freeze", freeze).pointers(), QStringList{"/reason"});
        QCOMPARE(m_server.postAs("ops", "/v1/freeze", {{"scope", "everything"}, {"reason", "Panic."}}).status, 403);
        QCOMPARE(
            m_server.postAs("ops", "/v1/freeze", {{"scope", "tool"}, {"name", "billing.refund"}, {"reason", "No."}})
                .status,
            403);
        QCOMPARE(m_server.postAs("ops", "/v1/freeze", with(freeze, "/reason", "Thistledown.")).status, 200);
        QVERIFY(m_server.claim(request).status != 200);
        QVERIFY(m_server.getAs("admin", "/v1/freezes").body.contains("Thistledown"));
        QVERIFY(!m_server.get(m_server.access().agentToken, "/v1/changes").body.contains("Thistledown"));
        QCOMPARE(m_server.postAs("ops", "/v1/thaw", freeze).status, 403);
        QCOMPARE(m_server.postAs("admin", "/v1/thaw", freeze).status, 200);
        QCOMPARE(m_server.claim(request).status, 200);
    }
};

KEYTURN_SUITE(ServerStepsTest, "steps");

} // namespace keyturn::test

#include "steps_test.moc"
