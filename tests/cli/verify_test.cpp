#include "cli/cli.h"
#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

/// Exports and receipts, checked offline.
class VerifyTest : public QObject {
    Q_OBJECT
    DemoServer m_server;
    QJsonValue m_request;
    QByteArray m_keys;
    QByteArrayList m_log;
    QJsonValue m_receipt;

    Finished verify(const QByteArray& content, const QByteArray& keys) {
        return Program("keyturn-cli", {"verify", saved(m_server.path("checked"), content), "--keys",
                                       saved(m_server.path("saved-keys.json"), keys)})
            .finish();
    }

    QByteArray receipt() { return cliAs(m_server, "auditor", {"receipt", m_request["id"].toString()}).out; }

private slots:
    void initTestCase() {
        const QJsonValue edited =
            m_server.reviewer("analyst").edit(m_server.file(payment("INV-1")), {{"amount", "8000"}}).json;
        m_server.reviewer("analyst").approve(edited);
        m_server.reviewer("controller").approve(edited);
        m_request = m_server.waitFor(edited, "verified");
        m_keys = cli(m_server, {"keys"}).out;
        m_log = cliAs(m_server, "auditor", {"export"}).out.trimmed().split('\n');
        m_receipt = parseOwnJson(receipt());
    }

    void aWholeExportPassesHoweverItWasSaved() {
        QCOMPARE(m_log.size(), m_server.entries().size() + 1);
        for (const QByteArray& content :
             {m_log.join('\n'), QByteArray("\xef\xbb\xbf" + m_log.join("\r\n") + "\r\n\r\n")}) {
            const Finished finished = verify(content, m_keys);
            QVERIFY2(finished.exitCode == 0, finished.err);
            QVERIFY(finished.out.contains(QByteArray::number(m_log.size() - 1) + " entries"));
        }
    }

    void theFirstFaultOfAnExportIsNamed_data() {
        QTest::addColumn<QByteArrayList>("lines");
        QTest::addColumn<QString>("message");
        const qsizetype last = m_log.size() - 1;
        const auto add = [this](const char* name, const QString& message,
                                const std::function<void(QByteArrayList&)>& spoil) {
            QByteArrayList lines = m_log;
            spoil(lines);
            QTest::newRow(name) << lines << message;
        };
        const auto change = [](QByteArray& line) { line = replaced(line, R"("actor":")", R"("actor":"x)"); };
        add("changed", "Entry 5 on line 5 was changed", [&](auto& lines) {
            change(lines[4]);
            change(lines[9]);
        });
        add("first changed", "Entry 1 on line 1 was changed", [&](auto& lines) { change(lines[0]); });
        add("last changed", QString("Entry %1 on line %1 was changed").arg(last),
            [&](auto& lines) { change(lines[last - 1]); });
        add("link changed", "Entry 5 on line 5 was changed",
            [](auto& lines) { lines[4].replace(R"("previous":")", R"("previous":"0)"); });
        add("removed", "Entry 7 was removed", [](auto& lines) { lines.removeAt(6); });
        add("first ones removed", "Entry 1 was removed", [&](auto& lines) { lines = lines.mid(last - 3); });
        add("reordered", "Entry 3 was reordered", [](auto& lines) { lines.swapItemsAt(2, 8); });
        add("cut off", "cut off at entry 10", [](auto& lines) { lines.resize(9); });
        add("cut in a line", "Entry 9 was damaged or cut off", [](auto& lines) {
            lines.resize(9);
            lines.last().chop(20);
        });
        add("tail removed", QString("Entry %1 was cut off").arg(last), [&](auto& lines) { lines.removeAt(last - 1); });
        add("added after", "added after the checkpoint", [](auto& lines) { lines << lines[3]; });
        add("checkpoint changed", "checkpoint was changed",
            [&](auto& lines) { lines.last().replace("keyturn/demo", "keyturn/demi"); });
    }

    void theFirstFaultOfAnExportIsNamed() {
        QFETCH(QByteArrayList, lines);
        QFETCH(QString, message);
        const Finished finished = verify(lines.join('\n'), m_keys);
        QCOMPARE(finished.exitCode, 1);
        QVERIFY2(finished.err.contains(message.toUtf8()), finished.err);
    }

    void aReceiptTellsAllThatIsOnRecord() {
        QCOMPARE(verify(receipt(), m_keys).exitCode, 0);
        QCOMPARE(verify(canonicalJson(m_receipt), m_keys).exitCode, 0);
        QCOMPARE(m_receipt["versions"][0]["binding"]["params"]["amount"], "8400.00");
        QCOMPARE(m_receipt["versions"][1]["digest"], m_request["digest"]);
        const QJsonValue first = m_receipt["decisions"][0];
        QCOMPARE(QJsonArray({first["roles"], first["limit"], first["authentication"], first["stepped_up"]}),
                 json("[['finance'], '250000.00', 'password', true]").toArray());
        QCOMPARE(m_receipt["sends"], 1);
        QCOMPARE(m_receipt["second_read"]["finding"], "applied");
    }

    void aChangeToAReceiptIsNamed_data() {
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("message");
        const QJsonValue removed = QJsonValue::Undefined;
        QTest::newRow("/versions/1/binding/params/amount") << QJsonValue("80.00") << "Version 2 was changed";
        QTest::newRow("/versions/0/card/reason/summary") << QJsonValue("Other.") << "Version 1 was changed";
        QTest::newRow("/versions/0/card") << QJsonValue(QJsonObject()) << "Version 1 was changed";
        QTest::newRow("/decisions/1/reviewer") << QJsonValue("analyst2") << "Decision 2 was changed";
        QTest::newRow("/decisions/1") << removed << "Decision 2 was changed";
        QTest::newRow("/decisions/0/limit") << QJsonValue("1.00") << "after it was signed";
        QTest::newRow("/entries/0/entry/actor") << QJsonValue("other") << "was changed or reordered";
        QTest::newRow("/state") << QJsonValue("failed") << "Its state";
        QTest::newRow("/outcome/reference") << QJsonValue("other") << "after it was signed";
    }

    void aChangeToAReceiptIsNamed() {
        QFETCH(QJsonValue, value);
        QFETCH(QString, message);
        const Finished finished = verify(canonicalJson(with(m_receipt, QTest::currentDataTag(), value)), m_keys);
        QCOMPARE(finished.exitCode, 1);
        QVERIFY2(finished.err.contains(message.toUtf8()), finished.err);
    }

    void anotherServersKeysVerifyNothing() {
        const QByteArray others = cli(DemoServer(), {"keys"}).out;
        QCOMPARE(verify(m_log.join('\n'), others).exitCode, 1);
        QCOMPARE(verify(receipt(), others).exitCode, 1);
        QCOMPARE(verify(receipt(), "{}").exitCode, 2);
        QCOMPARE(verify({}, m_keys).exitCode, 1);
    }

    void onlyAnAuditorExports() {
        for (const Finished& finished : {cli(m_server, {"export"}), cliAs(m_server, "admin", {"export"})}) {
            QCOMPARE(finished.exitCode, 1);
            QCOMPARE(finished.out, "");
        }
    }

    void afterARotationOldAndNewKeysVerifyOldAndNewFiles() {
        const QStringList rotate{"keys", "rotate", "--data", m_server.path({})};
        QCOMPARE(Program("keyturn-server", rotate).finish().exitCode, 1);
        m_server.kill();
        QCOMPARE(Program("keyturn-server", rotate).finish().exitCode, 0);
        m_server.restart();
        const QByteArray newKeys = cli(m_server, {"keys"}).out;
        QCOMPARE(parseOwnJson(newKeys)["keys"].toArray().size(), 4);
        QCOMPARE(m_server.entries().last()["event"], "key_activated");
        for (const QByteArray& keys : {m_keys, newKeys}) {
            for (const QByteArray& file : {m_log.join('\n'), receipt(), cliAs(m_server, "auditor", {"export"}).out}) {
                QCOMPARE(verify(file, keys).exitCode, 0);
            }
        }
        QCOMPARE(m_server.waitFor(m_server.approved(refund("INV-2")), "verified")["state"], "verified");
    }
};

KEYTURN_SUITE(VerifyTest, "verify");

} // namespace keyturn::test

#include "verify_test.moc"
