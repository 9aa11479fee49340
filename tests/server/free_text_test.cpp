#include "server/driver.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class FreeTextTest : public QObject {
    Q_OBJECT

    Driver m_server{
        quickPolicy() + "[masking]\npatterns = ['EMP-[0-9]+']\n" + toolTable("t") +
        toolTable(
            "typed",
            {{"impact", ""},
             {"schema",
              R"('{"required": ["id"], "properties": {"id": {"type": "string"}, "at": {"type": "string", "format": "date-time"}, "memo": {"type": "string"}, "until": {"type": ["string", "null"]}}}')"}})};
    const QString m_card = "4242 4242 4242 4242";

    /// Every byte that the server has stored of requests.
    QByteArray stored() const {
        QByteArray bytes;
        for (const char* query : {"SELECT binding, card FROM versions", "SELECT body, '' FROM decisions",
                                  "SELECT status, outline FROM requests", "SELECT text, '' FROM summaries"}) {
            for (const QVariantList& row : m_server.sql(query)) {
                bytes += row[0].toByteArray() + row[1].toByteArray();
            }
        }
        return bytes;
    }

private slots:
    void itIsMaskedWhereverAnAgentPutsIt_data() {
        QTest::addColumn<QJsonValue>("value");
        const QString text = "card " + m_card;
        for (const char* pointer :
             {"/evidence/missing/0", "/evidence/items/0/section", "/evidence/items/0/field", "/evidence/items/0/id",
              "/evidence/items/0/query_id", "/context/task", "/rollback/operation", "/rollback/owner",
              "/risk/systems_touched/0", "/dry_run/diff/unified"}) {
            QTest::newRow(pointer) << QJsonValue(text);
        }
        QTest::newRow("/dry_run/diff/records")
            << json("[{'system': 's', 'id': 1, 'before': null, 'after': {'a': ['" + m_card.toUtf8() + "']}}]");
        QTest::newRow("/dry_run/diff") << json("{'document': {}, 'patch': [{'op': 'add', 'path': '/a', 'value': '" +
                                               m_card.toUtf8() + "'}]}");
    }

    void itIsMaskedWhereverAnAgentPutsIt() {
        QFETCH(const QJsonValue, value);
        const Answer answer = m_server.submit(with(callOf("t"), QTest::currentDataTag(), value));
        QCOMPARE(answer.status, 201);
        QVERIFY(answer.body.contains("[card ending 4242]"));
        QVERIFY(!stored().contains(m_card.toUtf8()));
    }

    void aMaskedTaskStillTakesNewVersions() {
        const QJsonObject call = with(callOf("t"), "/context/task", "for EMP-1");
        QCOMPARE(m_server.revise(m_server.file(call), with(call, "/reason/summary", "Another reason.")).status, 201);
    }

    void aChangedSecretStillShowsAsChanged() {
        const QJsonValue diff =
            json("{'records': [{'system': 's', 'id': 1, 'before': {'db_password': 'made-up-1', 'api_key': 'same'}, "
                 "'after': {'db_password': 'made-up-2', 'api_key': 'same'}}]}");
        const QJsonValue record =
            m_server.file(with(callOf("t"), "/dry_run/diff", diff))["card"]["dry_run"]["diff"]["records"][0];
        QVERIFY(record["before"]["db_password"] != record["after"]["db_password"]);
        QCOMPARE(record["before"]["api_key"], record["after"]["api_key"]);

        const QString key = "@@ -1,4 +1,4 @@\n -----BEGIN PRIVATE KEY-----\n-bWFkZS11cC0x\n+bWFkZS11cC0y\n -----END "
                            "PRIVATE KEY-----\n-a\n+b\n";
        const QJsonValue request = m_server.file(with(callOf("t"), "/dry_run/diff/unified", key));
        QCOMPARE(request["card"]["dry_run"]["diff"]["unified"],
                 "@@ -1,4 +1,4 @@\n [masked]\n-[masked] (2)\n+[masked] (3)\n [masked] (4)\n-a\n+b\n");
        QVERIFY(!stored().contains("made-up-"));
    }

    void aStatementWithSuchTextIsRefused() {
        const QJsonValue request = m_server.file(callOf("t"));
        const Reviewer& ops = m_server.reviewer("ops");
        QCOMPARE(ops.decide(request, "reject", {{"note", "Use " + m_card}}).pointers(), QStringList{"/note"});
        QCOMPARE(ops.decide(request, "request_evidence", {{"wanted", QJsonArray{"EMP-7"}}}).pointers(),
                 QStringList{"/wanted"});
        QCOMPARE(ops.decide(request, "reject", {{"note", "Use [card ending 4242]"}}).json["state"], "rejected");
    }

    void anExecutorsWordsAreKeptMasked() {
        const QJsonValue request = m_server.approved(callOf("t"), {"ops"});
        m_server.claim(request);
        const QJsonValue outcome = m_server
                                       .post(m_server.access().executorToken, Driver::pathOf(request, "/outcome"),
                                             {{"status", "unknown"}, {"detail", "Could not pay EMP-12"}})
                                       .json["outcome"];
        QCOMPARE(outcome["detail"], "Could not pay [masked]");
        QVERIFY(outcome["summary"].toString().contains("Could not pay [masked]"));
    }

    void nullCountsAsAbsent() {
        QJsonObject call = callOf("typed", "{'memo': null, 'until': null}");
        for (const char* pointer :
             {"/context", "/action/params_schema", "/action/params/0/type", "/evidence/items/0/query_id",
              "/evidence/items/0/url", "/risk/confidence", "/rollback/operation", "/dry_run/ran_at",
              "/dry_run/diff/records", "/dry_run/diff/unified"}) {
            call = with(call, pointer, QJsonValue());
        }
        const Answer answer = m_server.submit(call);
        QCOMPARE(answer.pointers(), QStringList());
        QCOMPARE(answer.json["binding"]["params"].toObject().keys(), (QStringList{"id", "until"}));
        QCOMPARE(m_server.submit(with(call, "/reason/summary", QJsonValue())).pointers(),
                 QStringList{"/reason/summary"});
    }

    void timestampsAreReadAsProgramsWriteThem() {
        const QString day = formatInstant(systemTime() - 48h).left(10);
        for (const char* time : {"T09:30:00+0000", " 09:30:00+00", " 11:30:00 +0200", " 09:30:00Z"}) {
            const QJsonValue request = m_server.file(with(callOf("t"), "/evidence/items/0/retrieved_at", day + time));
            QCOMPARE(request["card"]["evidence"]["items"][0]["retrieved_at"], day + "T09:30:00Z");
        }
        QCOMPARE(m_server.file(callOf("typed", "{'at': '2026-12-01 09:30:00+02'}"))["binding"]["params"]["at"],
                 "2026-12-01T09:30:00+02:00");
    }
};

KEYTURN_SUITE(FreeTextTest, "free_text");

} // namespace keyturn::test

#include "free_text_test.moc"
