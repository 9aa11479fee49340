#include "cli/cli.h"
#include "core/json/strict.h"
#include "support/suite.h"

#include <QStandardPaths>

namespace keyturn::test {

class RecordedCallsTest : public QObject {
    Q_OBJECT
    static QByteArray proposals(const QString& kind) {
        QProcess generator;
        generator.start("python3", {publicData("../proposals"), kind});
        generator.waitForFinished(120000);
        return generator.readAllStandardOutput();
    }

private slots:
    void initTestCase() {
        if (publicData("../proposals").isEmpty() || QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("The recorded calls, or python3, are absent. KEYTURN_PUBLIC_DATA names their folder.");
        }
    }

    void aRealModelsCallsFileOneRequestEachAndCanBeEditedAndApproved() {
        DemoServer server(contentOf(publicData("airline/policy.toml")));
        const Finished filed = cli(server, {"submit", "-", "--json"}, proposals("airline"));
        QCOMPARE(filed.exitCode, 0);
        const QJsonArray requests = cli(server, {"list", "--json", "--state", "pending"}).jsonLines();
        QCOMPARE(requests.size(), 123);
        const QByteArrayList calls = contentOf(publicData("airline/calls.jsonl")).split('\n');
        QJsonValue booking;
        for (qsizetype index = 0; index < requests.size(); ++index) {
            QCOMPARE(requests[index]["binding"]["params"], parseOwnJson(calls[index])["arguments"]);
            booking = requests[index]["binding"]["tool"] == "airline.book_reservation" ? requests[index] : booking;
        }

        const QJsonObject params = with(booking["binding"]["params"], "/passengers/0/first_name", "Zoë");
        const Reviewer& analyst = server.reviewer("analyst");
        // Another passenger is another use of the money, so the edit takes two people.
        const QJsonValue approved =
            server.reviewer("analyst2").approve(analyst.approve(analyst.edit(booking, params).json).json).json;
        QCOMPARE(approved["state"], "approved");
        QCOMPARE(approved["binding"]["params"], params);
    }

    void theSampleRefundFilesUnderTheSamplePolicy() {
        const DemoServer server(contentOf(publicData("../samples/policy.toml")));
        const QJsonValue request = cli(server, {"submit", "-", "--json"}, proposals("refund")).jsonLines().at(0);
        QCOMPARE(request["tier"], "review");
        QCOMPARE(request["card"]["bounds"][0]["name"], "Above the usual");
    }
};

KEYTURN_SUITE(RecordedCallsTest, "recorded_calls");

} // namespace keyturn::test

#include "recorded_calls_test.moc"
