#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/driver.h"
#include "support/installed_server.h"
#include "support/program.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class ReadersTest : public QObject {
    Q_OBJECT

    InstalledServer m_server;
    QString m_token = m_server.consoleOutput({"agent", "add", "siem", "--reader"});

    Answer entriesAfter(qint64 cursor, const QString& token) {
        return m_server.get(token, "/v1/audit/entries?cursor=" + QString::number(cursor));
    }

    Finished cli(const QStringList& arguments) {
        return Program("keyturn-cli", arguments, {},
                       {{"KEYTURN_URL", m_server.access().url},
                        {"KEYTURN_CA", m_server.access().caPath},
                        {"KEYTURN_TOKEN", m_token}})
            .finish();
    }

private slots:
    void initTestCase() {
        m_server.restart("format = 1\n[roles.ops]\n" + toolTable("own"));
        m_server.addPerson("ops", "ops");
    }

    void aReaderFollowsTheLogFromItsCursor() {
        const QJsonValue page = entriesAfter(0, m_token).json;
        const qint64 cursor = page["cursor"].toInteger();
        QCOMPARE(page["items"].toArray(), m_server.entries());
        const PendingCall waiting = m_server.begin(m_token, QString("/v1/audit/entries?wait=60&cursor=%1").arg(cursor));
        const QJsonValue request = m_server.file(callOf("own"));
        QCOMPARE(waiting.answer().json["items"][0]["request_id"], request["id"]);
        QCOMPARE(cli({"follow", "--once", "--cursor", QString::number(cursor)}).jsonLines(), m_server.entries(request));
        QCOMPARE(entriesAfter(cursor + 1000, m_token).verdict(), "409 wrong_state");
        QCOMPARE(entriesAfter(-1, m_token).verdict(), "422 invalid");
        QVERIFY(m_server.log().contains("\"request_id\":\"" + request["id"].toString().toUtf8()));
    }

    void followingGoesOnFromAFileOnlyIfTheLogStillHasItsLastEntry() {
        const QString path = saved(m_server.path("followed.jsonl"), "");
        const QByteArray earlier = cli({"follow", "--once", "--resume", path}).out;
        const QJsonValue request = m_server.file(callOf("own"));
        QCOMPARE(cli({"follow", "--once", "--resume", saved(path, earlier)}).jsonLines(), m_server.entries(request));

        const QByteArray ofLostHistory =
            canonicalJson(with(parseOwnJson(earlier.trimmed().split('\n').last()), "/actor", "other"));
        const Finished refused = cli({"follow", "--once", "--resume", saved(path, ofLostHistory)});
        QVERIFY2(refused.exitCode == 1 && refused.out.isEmpty() && refused.err.contains("restored"), refused.err);
        QCOMPARE(cli({"follow", "--once", "--resume", saved(path, earlier.chopped(9))}).exitCode, 2);
    }

    void aReaderExportsAndBacktestsAndIsAdmittedToNothingThatChanges() {
        const QJsonObject paths = m_server.get({}, "/v1/openapi.json").json["paths"].toObject();
        const QString id = m_server.file(callOf("own"))["id"].toString();
        const qsizetype known = m_server.entries().size();
        const QJsonObject edit = json("{'base_version': 1, 'params': {'id': 'other'}, 'note': 'Less.'}").toObject();
        QStringList admitted;
        for (const QString& pattern : paths.keys()) {
            const QJsonValue operation = paths[pattern]["post"];
            if (operation.isObject() && operation["security"].isUndefined() &&
                !isOneOf(m_server.post(m_token, QString(pattern).replace("{id}", id), edit).status, 403, 404)) {
                admitted << operation["operationId"].toString();
            }
        }
        QCOMPARE(admitted.join(' '), "backtest checkPolicy");
        const QStringList events = membersOf(m_server.entries(), "event").mid(known);
        QCOMPARE(events.filter("_refused"), events);
        QCOMPARE(m_server.get(m_token, "/v1/audit/export").status, 200);
        QVERIFY(m_server.get(m_token, "/v1/audit/report").body.contains(id.toUtf8()));
        QCOMPARE(cli({"backtest", saved(m_server.path("draft.toml"), "format = 1\n[roles.ops]\n" + toolTable("own"))})
                     .exitCode,
                 0);
    }

    void anOldTokenWorksThroughTheOverlapAndNoLonger() {
        const QString second = m_server.consoleOutput({"agent", "token", "siem", "--overlap", "1h"});
        KEYTURN_EVENTUALLY(entriesAfter(0, second).status == 200);
        QCOMPARE(entriesAfter(0, m_token).status, 200);
        const QString third = m_server.consoleOutput({"agent", "token", "siem", "--overlap", "1s"});
        KEYTURN_EVENTUALLY(entriesAfter(0, second).status == 401);
        QCOMPARE(QList({entriesAfter(0, m_token).status, entriesAfter(0, third).status}), QList({401, 200}));
        QVERIFY(m_server.console({"agent", "token", "siem", "--overlap", "31d"}).exitCode != 0);
        m_server.consoleOutput({"agent", "token", "siem"});
        KEYTURN_EVENTUALLY(entriesAfter(0, third).status == 401);
    }
};

KEYTURN_SUITE(ReadersTest, "readers");

} // namespace keyturn::test

#include "readers_test.moc"
