#include "cli/cli.h"
#include "core/json/canonical.h"
#include "core/policy/policy_file.h"
#include "server/store/columns.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QStringConverter>

namespace keyturn::test {
namespace {

QByteArray refundLine() {
    return canonicalJson(refund(freshInvoice()));
}

} // namespace

class SubmitTest : public QObject {
    Q_OBJECT
    DemoServer m_server{replaced(quickPolicy(), "recall_window = \"2m\"", "")};

    qint64 requestCount() const { return m_server.sql("SELECT COUNT(*) FROM requests")[0][0].toLongLong(); }

private slots:
    void readsAFileHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("count");
        const QByteArray mark = "\xef\xbb\xbf";
        const auto indented = [] { return QJsonDocument(refund(freshInvoice())).toJson(); };
        QTest::newRow("one line") << refundLine() << 1;
        QTest::newRow("indented") << indented() << 1;
        QTest::newRow("indented, BOM and CRLF") << mark + indented().replace("\n", "\r\n") << 1;
        QTest::newRow("wrapped after a block") << replaced(refundLine(), "},\"dry_run\"", "}\n,\"dry_run\"") << 1;
        QTest::newRow("JSON Lines") << refundLine() + '\n' + refundLine() << 2;
        QTest::newRow("JSON Lines, BOM, CRLF and blank lines")
            << mark + refundLine() + "\r\n\r\n" + refundLine() + "\r\n \r\n"
            << 2;
        QTest::newRow("JSON Lines, BOM on a line of its own") << mark + '\n' + refundLine() + '\n' + refundLine() << 2;
    }

    void readsAFileHoweverItWasSaved() {
        QFETCH(QByteArray, content);
        QFETCH(int, count);
        QFile file(m_server.path("für später.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) > 0 && file.flush());
        const qint64 before = requestCount();
        const Finished finished = cli(m_server, {"submit", file.fileName()});
        QVERIFY2(finished.exitCode == 0, finished.err);
        QCOMPARE(finished.out.count("Refund of 480.00 USD"), count);
        QCOMPARE(cli(m_server, {"submit", "-"}, content).out, finished.out);
        QCOMPARE(requestCount(), before + count);
    }

    void aBadLineIsNamedAndTheOthersAreFiled() {
        const QByteArray lines =
            refundLine() + "\n\n" + canonicalJson(refund("INV-1", "40,23")) + "\n{\"cut\n" + refundLine();
        const Finished finished = cli(m_server, {"submit", "-"}, lines);
        QCOMPARE(finished.exitCode, 1);
        QCOMPARE(finished.out.count("pending"), 2);
        QVERIFY2(finished.err.contains("standard input:3: invalid") &&
                     finished.err.contains("  /action/params/0/value: ") &&
                     finished.err.contains("standard input:4: malformed"),
                 finished.err);

        const QJsonArray answers = cli(m_server, {"submit", "-", "--json"}, lines).jsonLines();
        QCOMPARE(answers.size(), 4);
        QCOMPARE(answers[1]["errors"][0]["pointer"], "/action/params/0/value");
        QCOMPARE(answers[3]["state"], "pending");
    }

    void whatCannotBeAProposalIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE).encode(QString::fromUtf8(refundLine()));
        QTest::newRow("UTF-16") << wide << "Save it as UTF-8";
        QTest::newRow("too large") << refundLine().leftJustified(4194305) << "4 MiB";
        QTest::newRow("a list") << '[' + refundLine() + ",\n" + refundLine() + "]\n" << "JSON Lines";
    }

    void whatCannotBeAProposalIsRefusedByName() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const qint64 before = requestCount();
        const Finished finished = cli(m_server, {"submit", "-"}, content);
        QCOMPARE(finished.exitCode, 1);
        QVERIFY2(finished.err.contains(cause.toUtf8()), finished.err);
        QCOMPARE(requestCount(), before);
    }

    void validatingFilesNothingAndSaysSo() {
        const qint64 before = requestCount();
        const Finished finished = cli(m_server, {"submit", "-", "--validate"}, refundLine());
        QCOMPARE(finished.exitCode, 0);
        QVERIFY2(finished.out.startsWith("valid, not filed") && !finished.out.contains("req_"), finished.out);
        QCOMPARE(requestCount(), before);
    }

    void aKeyGoesWithOneProposal() {
        const QStringList keyed{"submit", "-", "--key", "order-1"};
        QCOMPARE(cli(m_server, keyed, refundLine() + '\n' + refundLine()).exitCode, 2);
        QCOMPARE(cli(m_server, keyed, refundLine()).exitCode, 0);
        QVERIFY(cli(m_server, keyed, refundLine()).err.contains("key_reused"));
    }

    void aRateLimitIsWaitedOut() {
        const DemoServer strict(
            replaced(quickPolicy(), "max_requests_per_second = 100000", "max_requests_per_second = 2"));
        const Finished finished = cli(
            strict, {"submit", "-"}, QByteArrayList{refundLine(), refundLine(), refundLine(), refundLine()}.join('\n'));
        QCOMPARE(finished.exitCode, 0);
        QCOMPARE(finished.out.count("pending"), 4);
    }

    void itStopsAtTheLimitOfOpenRequestsAndSaysWhere() {
        const DemoServer strict(replaced(quickPolicy(), "max_open_requests = 500", "max_open_requests = 1"));
        const Finished finished = cli(
            strict, {"submit", "-"}, QByteArrayList{refundLine(), refundLine(), refundLine(), refundLine()}.join('\n'));
        QCOMPARE(finished.exitCode, 1);
        QCOMPARE(finished.out.count("pending"), 1);
        QVERIFY2(finished.err.contains("Stopped at line 2. Proposals after it that were not sent: 2."), finished.err);
        QCOMPARE(strict.sql("SELECT 1 FROM entries WHERE listed_as = 'filing_refused'").size(), 1);
    }

    void aHugeFileIsRefusedByItsLimit() {
        QTemporaryFile huge;
        QVERIFY(huge.open() && huge.resize(qint64{2} << 30));
        const Finished filed = cli(m_server, {"submit", huge.fileName()});
        QVERIFY2(filed.exitCode == 2 && filed.err.contains("is limited to 64 MiB"), filed.err);
        const Finished checked = Program("keyturn-server", {"policy", "check", huge.fileName()}).finish();
        QVERIFY2(checked.exitCode == 1 && checked.out.contains("is limited to"), checked.out);
    }

    // In the policy's order, so that each undo tool finds what its action left.
    void eachStarterToolsExampleFilesAndRuns_data() {
        QTest::addColumn<QStringList>("approvers");
        QTest::addColumn<bool>("hasConnector");
        const auto policy = parsePolicy(quickPolicy());
        for (const Tool& tool : policy->tools) {
            if (tool.tier != Tier::Refuse) {
                QTest::newRow(qPrintable(tool.name))
                    << (tool.reviewers.contains("ops") ? QStringList{"ops", "ops2"}
                                                       : QStringList{"analyst", "controller"})
                    << tool.connector.has_value();
            }
        }
    }

    void eachStarterToolsExampleFilesAndRuns() {
        QFETCH(QStringList, approvers);
        QFETCH(bool, hasConnector);
        const Finished filed =
            cli(m_server, {"submit", "-", "--json"}, cli(m_server, {"example", QTest::currentDataTag()}).out);
        QVERIFY2(filed.exitCode == 0, filed.out);
        const QJsonValue request = filed.jsonLines().at(0);
        for (const QString& name : approvers.first(request["approvals_needed"].toInt())) {
            QCOMPARE(m_server.reviewer(name).approve(request).verdict(), "200");
        }
        const QString end = hasConnector ? "verified" : "approved";
        QCOMPARE(m_server.waitFor(request, end)["state"], end);
        QCOMPARE(m_server.ledger().last().toObject()["tool"] == QTest::currentDataTag(), hasConnector);
    }
};

KEYTURN_SUITE(SubmitTest, "submit");

} // namespace keyturn::test

#include "submit_test.moc"
