#include "core/json/canonical.h"
#include "support/fake_connector.h"
#include "support/fixtures.h"
#include "support/program.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace keyturn::test {

class ConnectorCheckTest : public QObject {
    Q_OBJECT
    using Reply = FakeConnector::Reply;
    QTemporaryDir m_folder;

    Finished check(const FakeConnector& connector) {
        const QString url = connector.arguments().last().section('=', 1);
        const QString call = saved(m_folder.filePath("call.json"), canonicalJson(refund("INV-1")));
        return Program("keyturn-server", {"connector", "check", url, call}, {}, {{"KEYTURN_CONNECTOR_TOKEN", "right"}})
            .finish();
    }

private slots:
    void aGoodConnectorPassesAndNothingIsExecuted() {
        FakeConnector connector;
        connector.preview = [passes = connector.preview](const FakeConnector::Call& call) {
            return call.headers["authorization"] == "Bearer right" ? passes(call) : Reply{.status = 401};
        };
        const Finished finished = check(connector);
        QVERIFY2(finished.exitCode == 0, finished.out + finished.err);
        QCOMPARE(connector.callsTo("/preview").first().body["params"]["invoice_id"], "INV-1");
        QCOMPARE(connector.callsTo("/execute").size(), 0);
    }

    void eachFaultIsNamed() {
        const QList<std::pair<Reply, QByteArray>> previews{
            {{.status = 302, .location = "/elsewhere"}, "follows no redirect"},
            {{.status = 401}, "KEYTURN_CONNECTOR_TOKEN"},
            {{.status = 0}, "wrong  /preview answers"},
            {{.body = QJsonObject{{"rows", QJsonArray::fromVariantList(QVariantList(10'001, 0))}}}, "limited to 10000"},
            {{.body = json("{'status': 'ok'}")}, "/status"},
            {{.body = json("{'status': 'passed'}")}, "no diff"},
            {{.body = json("{'status': 'passed', 'diff': {'unified': 'x'}, 'impact': {'sum': 1}}")},
             "cannot use its sum"},
            {{.body = json("{'status': 'passed', 'diff': {'unified': 'x'}}")}, "wrong  a wrong token is refused"}};
        for (const auto& [reply, message] : previews) {
            FakeConnector connector;
            connector.preview = [given = reply](const auto&) { return given; };
            const Finished finished = check(connector);
            QCOMPARE(finished.exitCode, 1);
            QVERIFY2(finished.out.contains(message), message + '\n' + finished.out);
        }
    }

    void anUnsteadyPreviewAndAYesManAreNamed() {
        FakeConnector connector;
        connector.preview = [&connector, passes = connector.preview](const auto& call) {
            connector.balance += '0';
            return passes(call);
        };
        connector.verify = [](const auto&) { return Reply{.body = json("{'state': 'applied'}")}; };
        const QByteArray out = check(connector).out;
        QVERIFY2(out.contains("wrong  /preview says the same twice") && out.contains("must be absent"), out);
    }
};

KEYTURN_SUITE(ConnectorCheckTest, "connector_check");

} // namespace keyturn::test

#include "connector_check_test.moc"
