#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

QJsonObject actingFor(const QString& person, const QJsonObject& proposal) {
    return with(proposal, "/context/on_behalf_of", person);
}

} // namespace

class AuthorityTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual") + toolTable("own", {{"requester", "'may_approve'"}}) +
                    toolTable("buy", {{"requester", "'must_approve'"}}) +
                    toolTable("pay", {{"reviewers", "['finance', 'finance_lead']"}}) +
                    toolTable("lone", {{"tier", "'dual'"}, {"reviewers", "['finance_lead']"}})};

private slots:
    void twoPeopleSignOneDigestAndOneIsTheOwner() {
        const QJsonValue request = m_server.file(payment(freshInvoice()));
        QCOMPARE(request["approvals_needed"], 2);
        QCOMPARE(request["high_impact"], true);
        QCOMPARE(m_server.reviewer("analyst").approve(request).json["state"], "pending");
        QCOMPARE(m_server.reviewer("analyst2").approve(request).verdict(), "403 forbidden");
        QCOMPARE(m_server.effects(request).size(), 0);

        const QJsonValue approvals = m_server.reviewer("controller").approve(request).json["approvals"];
        QCOMPARE(membersOf(approvals, "reviewer"), (QStringList{"analyst", "controller"}));
        QCOMPARE(membersOf(approvals, "digest"), QStringList(2, request["digest"].toString()));
        QCOMPARE(m_server.reaches(request, "verified"), "verified");
        QCOMPARE(m_server.effects(request).size(), 1);
    }

    void onePersonFillsOneSlotWhateverTheirRolesOrKeys() {
        const QJsonValue request = m_server.file(payment(freshInvoice()));
        QCOMPARE(m_server.reviewer("controller").approve(request).status, 200);
        const SigningKey key = SigningKey::generate();
        const SignInBody body{"CONTROLLER@example.com", m_server.access().passwords["controller"],
                              key.publicKey().jwk()};
        const QString token = m_server.post({}, "/v1/sign-in", wire::object(body)).json["token"].toString();
        QCOMPARE((Reviewer{&m_server, "controller", token, key}.approve(request).verdict()), "403 forbidden");
        QCOMPARE(m_server.reviewer("controller").approve(request).verdict(), "403 forbidden");
        QCOMPARE(m_server.reviewer("analyst").approve(request).json["state"], "approved");
    }

    void noOneApprovesOrEditsTheirOwnRequest() {
        for (const char* spelling : {"ops", "OPS", "Ops@Example.com", "ops+agent@example.com"}) {
            const QJsonValue request = m_server.file(actingFor(spelling, callOf("manual")));
            QCOMPARE(m_server.getAs("ops", Driver::pathOf(request)).json["obstacle"], "requester");
            QCOMPARE(m_server.reviewer("ops").approve(request).verdict(), "403 forbidden");
            QCOMPARE(m_server.reviewer("ops").edit(request, {{"n", 1}}).verdict(), "403 forbidden");
            QCOMPARE(m_server.reviewer("ops2").approve(request).json["state"], "approved");
        }
    }

    void policyMayAllowOrRequireTheRequester() {
        QCOMPARE(m_server.reviewer("ops").approve(m_server.file(actingFor("ops", callOf("own")))).status, 200);
        const QJsonValue purchase = m_server.file(actingFor("ops", callOf("buy")));
        QCOMPARE(m_server.reviewer("ops2").approve(purchase).verdict(), "403 forbidden");
        QCOMPARE(m_server.reviewer("ops").approve(purchase).json["state"], "approved");
    }

    void aLimitAppliesToTheTotal_data() {
        QTest::addColumn<QByteArray>("params");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("at the limit") << QByteArray("{'amount': '250000.00', 'currency': 'USD'}") << "200";
        QTest::newRow("a cent over") << QByteArray("{'amount': '250000.01', 'currency': 'USD'}") << "403 forbidden";
        QTest::newRow("over in sum") << QByteArray("{'amount': '130000', 'currency': 'USD', 'records': [1, 2]}")
                                     << "403 forbidden";
        QTest::newRow("unlisted currency") << QByteArray("{'amount': '1', 'currency': 'GBP'}") << "403 forbidden";
        QTest::newRow("no amount") << QByteArray("{}") << "403 forbidden";
    }

    void aLimitAppliesToTheTotal() {
        QFETCH(QByteArray, params);
        QTEST(m_server.reviewer("analyst").approve(m_server.file(callOf("pay", params))).verdict(), "verdict");
        QCOMPARE(m_server.reviewer("controller").approve(m_server.file(callOf("pay", params))).status, 200);
    }

    void whatTooFewCouldApproveIsRefusedWithTheReason_data() {
        QTest::addColumn<QJsonObject>("proposal");
        QTest::addColumn<QString>("reason");
        QTest::newRow("one holder of the role") << callOf("lone") << "two people";
        QTest::newRow("over the limits") << payment(freshInvoice(), "V", "300000.00") << "limit";
        QTest::newRow("the owner asked for it") << actingFor("controller", payment(freshInvoice())) << "other than";
        QTest::newRow("no buyer") << callOf("buy") << "on_behalf_of";
        QTest::newRow("a buyer who is no reviewer") << actingFor("analyst", callOf("buy")) << "on_behalf_of";
    }

    void whatTooFewCouldApproveIsRefusedWithTheReason() {
        QFETCH(QJsonObject, proposal);
        QFETCH(QString, reason);
        const Answer answer = m_server.submit(proposal);
        QCOMPARE(answer.verdict(), "403 refused");
        QVERIFY2(answer.json["detail"].toString().contains(reason), qPrintable(answer.json["detail"].toString()));
    }

    void approvalsOfAnOlderVersionDoNotCountAndStayVisible() {
        const QJsonValue first = m_server.file(payment(freshInvoice()));
        m_server.reviewer("analyst").approve(first);
        const QJsonValue second = m_server.reviewer("controller").edit(first, {{"amount", "8000.00"}}).json;
        QCOMPARE(second["approvals"], QJsonArray());
        QCOMPARE(membersOf(second["decisions"], "version"), QStringList{"1"});
        QCOMPARE(m_server.reviewer("controller").approve(first).verdict(), "409 stale_version");
        QCOMPARE(m_server.reviewer("controller").approve(second).json["state"], "pending");
        QCOMPARE(m_server.reviewer("analyst").approve(second).json["state"], "approved");
        const QJsonValue versions = m_server.getAs("analyst", Driver::pathOf(first, "/versions")).json["items"];
        QCOMPARE(versions[0]["binding"], first["binding"]);
    }

    void anAbsentApproverBlocksNothingAndWithNoneLeftTheCardSaysSo() {
        Driver server(quickPolicy() + toolTable("manual"));
        const QJsonValue decided = server.file(callOf("manual"));
        const QJsonValue stranded = server.file(callOf("manual"));
        QCOMPARE(server.postAs("admin", "/v1/accounts/ops/revoke").status, 200);
        QCOMPARE(server.reviewer("ops2").approve(decided).json["state"], "approved");
        QCOMPARE(server.reload(stranded)["quorum_possible"], true);
        QCOMPARE(server.postAs("admin", "/v1/accounts/ops2/revoke").status, 200);
        QCOMPARE(server.reload(stranded)["quorum_possible"], false);
        QCOMPARE(server.reload(stranded)["state"], "pending");
    }
};

KEYTURN_SUITE(AuthorityTest, "authority");

} // namespace keyturn::test

#include "authority_test.moc"
