#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

class SignInTest : public QObject {
    Q_OBJECT
    Driver m_server;

    Answer signIn(const QString& name, const QString& password,
                  const QJsonObject& key = SigningKey::generate().publicKey().jwk()) {
        return m_server.post({}, "/v1/sign-in", {{"username", name}, {"password", password}, {"device_key", key}});
    }

    QString passwordOf(const QString& name) const { return m_server.access().passwords[name]; }

private slots:
    void aSignInLastsTwelveHours() {
        const PublicKey key = SigningKey::generate().publicKey();
        const Instant before = systemTime();
        const QJsonValue answer = signIn("Auditor@Example.com", passwordOf("auditor"), key.jwk()).json;
        QCOMPARE(answer["key_id"], key.id());
        const Instant expiry = parseInstant(answer["expires_at"].toString()).value();
        QVERIFY(expiry >= before + 12h && expiry <= systemTime() + 12h);
        QCOMPARE(m_server.get(answer["token"].toString(), "/v1/requests").status, 200);

        m_server.sqlWithKeys("UPDATE tokens SET expires_at = expires_at - ? WHERE account = 'auditor'",
                             {12 * 3600 * 1000});
        QCOMPARE(m_server.get(answer["token"].toString(), "/v1/requests").verdict(), "401 unauthenticated");
    }

    void signingOutEndsTheToken() {
        const QString token = signIn("ops", passwordOf("ops")).json["token"].toString();
        QCOMPARE(m_server.post(token, "/v1/sign-out").status, 200);
        QCOMPARE(m_server.get(token, "/v1/requests").status, 401);
    }

    void aWrongNameAndAWrongPasswordLookAlike() {
        const Answer wrong = signIn("ops2", passwordOf("ops"));
        QCOMPARE(wrong.verdict(), "401 bad_credentials");
        QCOMPARE(signIn("nobody", passwordOf("ops")).json, wrong.json);
        QCOMPARE(signIn("agent", m_server.access().agentToken).json, wrong.json);
    }

    void aKeyIsPublicAndBelongsToOneAccount() {
        const SigningKey key = SigningKey::generate();
        QCOMPARE(signIn("ops", passwordOf("ops"), key.privateJwk()).pointers(), QStringList{"/device_key"});
        QCOMPARE(signIn("ops", passwordOf("ops"), key.publicKey().jwk()).status, 200);
        QCOMPARE(signIn("ops", passwordOf("ops"), key.publicKey().jwk()).status, 200);
        QCOMPARE(signIn("ops2", passwordOf("ops2"), key.publicKey().jwk()).verdict(), "403 forbidden");
    }

    void fiveFailuresPauseSignInAndStepUpForFifteenMinutes() {
        const QJsonValue request = m_server.file(payment(freshInvoice()));
        const auto stepUp = [&](const QString& password) {
            return m_server
                .postAs("analyst", Driver::pathOf(request, "/challenges"),
                        {{"digest", request["digest"]}, {"password", password}})
                .verdict();
        };
        for (int failure = 0; failure < 4; ++failure) {
            QCOMPARE(stepUp("wrong"), "401 bad_credentials");
        }
        const Instant before = systemTime();
        QCOMPARE(signIn("analyst", "wrong").verdict(), "401 bad_credentials");
        QCOMPARE(signIn("analyst", passwordOf("analyst")).verdict(), "429 paused");
        QCOMPARE(stepUp(passwordOf("analyst")), "429 paused");
        QCOMPARE(signIn("analyst2", passwordOf("analyst2")).status, 200);
        QCOMPARE(m_server.reviewer("analyst").decide(request, "reject", {{"note", "No."}}).status, 200);

        const qint64 pausedUntil =
            m_server.sql("SELECT paused_until FROM accounts WHERE name = 'analyst'")[0][0].toLongLong();
        QVERIFY(pausedUntil >= epochMs(before + 15min));
        m_server.sqlWithKeys("UPDATE accounts SET paused_until = paused_until - ? WHERE name = 'analyst'",
                             {15 * 60 * 1000});
        QCOMPARE(stepUp(passwordOf("analyst")), "200");
    }

    void theDatabaseHoldsNoPasswordOrToken() {
        const QString token = m_server.reviewer("controller").token;
        const QByteArray stored =
            contentOf(m_server.path("keyturn.sqlite")) + contentOf(m_server.path("keyturn.sqlite-wal"));
        QVERIFY(stored.contains("$argon2id$"));
        for (const QString& secret : {token, passwordOf("controller"), m_server.access().agentToken}) {
            QVERIFY(!stored.contains(secret.toUtf8()));
        }
    }
};

KEYTURN_SUITE(SignInTest, "sign_in");

} // namespace keyturn::test

#include "sign_in_test.moc"
