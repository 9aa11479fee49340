#include "core/request/state.h"
#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

class DemoTest : public QObject {
    Q_OBJECT
    Driver m_server{QByteArray(), {"--history", "40"}};

    QJsonValue everyRequest() { return m_server.get(m_server.access().executorToken, "/v1/requests").json["items"]; }

private slots:
    void showsEveryState() {
        const auto missing = [&] {
            QStringList states = allNames<State>();
            const QStringList shown = membersOf(everyRequest(), "state");
            states.removeIf([&](const QString& state) { return shown.contains(state); });
            return states;
        };
        QTRY_COMPARE_WITH_TIMEOUT(missing(), QStringList(), 60000);
        QCOMPARE(m_server.requestCount() - 40,
                 contentOf(KEYTURN_SOURCE_DIR "/resources/demo/scenario.json").count("\"call_id\""));
        QVERIFY(m_server.trail({}).filter("refused").isEmpty());
    }

    void theScriptedAgentAnswersARequestForEvidence() {
        const QJsonValue request = m_server.getAs("analyst", "/v1/requests?state=pending").json["items"][0];
        const Reviewer& analyst = m_server.reviewer("analyst");
        QCOMPARE(analyst.decide(request, "request_evidence", {{"wanted", QJsonArray{"bank_statement"}}}).status, 200);
        const QJsonValue answered = m_server.waitFor(request, "pending");
        QCOMPARE(answered["version"], 2);
        QCOMPARE(answered["binding"]["params"], request["binding"]["params"]);
        QVERIFY(membersOf(answered["card"]["evidence"]["items"], "source_type").contains("bank_statement"));
    }

    void theSameFolderResumes() {
        const QStringList before = membersOf(everyRequest(), "id");
        const DemoAccess access = m_server.access();
        QCOMPARE(access.passwords.keys().join(' '), "admin admin2 analyst analyst2 auditor controller ops ops2");
        m_server.restart();
        QCOMPARE(wire::object(m_server.access()), wire::object(access));
        QCOMPARE(membersOf(everyRequest(), "id"), before);
    }
};

KEYTURN_SUITE(DemoTest, "demo");

} // namespace keyturn::test

#include "demo_test.moc"
