#include "core/crypto/digest.h"
#include "core/crypto/totp.h"
#include "core/crypto/webauthn.h"
#include "core/identity/invitation.h"
#include "core/identity/single_sign_on.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QCborMap>
#include <QRegularExpression>

namespace keyturn::test {

class IdentityTest : public QObject {
    Q_OBJECT
    const Instant m_now = parseInstant("2026-03-02T10:00:00Z").value();

private slots:
    // The figures of RFC 6238's appendix B and RFC 4648.
    void codesAreThoseOfTheStandard() {
        const QByteArray secret = "12345678901234567890";
        QCOMPARE(totp::codeAt(secret, totp::stepAt(Instant(59s))), "287082");
        QCOMPARE(totp::codeAt(secret, totp::stepAt(Instant(1'111'111'109s))), "081804");
        QCOMPARE(totp::base32("foobar"), "MZXW6YTBOI");
    }

    void aCodeWorksOnceAndNearItsTime() {
        const qint64 step = totp::stepAt(m_now);
        const auto accepted = [&](qint64 of, qint64 lastUsed) {
            return totp::acceptedStep("secret", totp::codeAt("secret", of).insert(3, QChar::Nbsp), m_now, lastUsed);
        };
        QCOMPARE(accepted(step - 1, 0), step - 1);
        QCOMPARE(accepted(step + 1, step), step + 1);
        QVERIFY(!accepted(step, step) && !accepted(step - 2, 0) && !accepted(step + 2, 0));
    }

    void anInvitationSurvivesAMail() {
        const Invitation sent{"https://keyturn.example.com/gate", "PEM\nlines", "key", "kt_code"};
        const QString wrapped = sent.toText().replace(QRegularExpression("(.{30})"), "\\1\r\n> ");
        QCOMPARE(wire::encode(Invitation::fromText("Hello,\n> " + wrapped + " and welcome")), wire::encode(sent));
        QVERIFY(!Invitation::fromText(sent.toText().chopped(9)));
    }

    void anIdTokenServesItsOwnAttemptOnly() {
        const SsoRules rules{"https://id.example.com", "keyturn", "groups", {{"money", {"finance"}}}};
        const SsoAttempt attempt{"main", "http://127.0.0.1:1/callback", "digest", m_now - 20s, "salt"};
        const qint64 issued = epochSeconds(m_now);

        const QJsonObject claims{{"iss", rules.issuer},
                                 {"aud", "keyturn"},
                                 {"sub", "7"},
                                 {"nonce", attempt.nonce()},
                                 {"iat", issued},
                                 {"exp", issued + 60},
                                 {"auth_time", issued - 5},
                                 {"groups", QJsonArray{"money", "chess"}}};
        QVERIFY(!attemptRefusal(claims, rules, attempt, m_now));
        QCOMPARE(personOf(claims, rules)->account.roles, QStringList{"finance"});
        SsoAttempt other = attempt;
        other.digest = "another digest";
        const QList<std::pair<QString, QJsonValue>> spoilers{{"/nonce", other.nonce()},
                                                             {"/iss", "https://other.example.com"},
                                                             {"/aud", "other"},
                                                             {"/aud", QJsonArray{"keyturn", "other"}},
                                                             {"/sub", ""},
                                                             {"/exp", 1},
                                                             {"/auth_time", issued - 31},
                                                             {"/auth_time", QJsonValue::Undefined},
                                                             {"/auth_time", issued + 11}};
        for (const auto& [pointer, value] : spoilers) {
            QVERIFY2(attemptRefusal(with(claims, pointer, value), rules, attempt, m_now), qPrintable(pointer));
        }
        QVERIFY(attemptRefusal(claims, rules, attempt, m_now + 11min));
    }

    void aNewKeyMayHaveExtensionsButNoBrokenMap() {
        using namespace webauthn;
        const Site site = Site::of(QUrl("https://keyturn.example"));
        const QJsonObject jwk = SigningKey::generate().publicKey().jwk();
        const auto isTaken = [&site](const QByteArray& cose) {
            const QByteArray head = sha256(site.rpId.toUtf8()) + QByteArray::fromHex("c500000001") + QByteArray(16, 0) +
                                    QByteArray::fromHex("0002abcd");
            return bool(readNewCredential(
                {base64Url(clientDataFor(Ceremony::Create, "c", site)), base64Url(head + cose), {}}, "c", site));
        };
        const QByteArray members = QByteArray::fromHex("010203262001215820") + fromBase64Url(jwk["x"].toString()) +
                                   QByteArray::fromHex("225820") + fromBase64Url(jwk["y"].toString());
        QVERIFY(isTaken('\xa5' + members));
        QVERIFY(isTaken('\xa5' + members + QCborMap{{"credProtect", 2}}.toCborValue().toCbor()));
        // The map says that it has a sixth member, whose value is missing.
        QVERIFY(!isTaken('\xa6' + members + '\x04'));
    }

    void anAddressFollowsTheProviderUnlessItIsAnothers() {
        const auto anna = [](const QString& email) {
            return Account{.name = "anna", .email = email, .method = SignInMethod::SingleSignOn, .ssoSubject = "idp 1"};
        };
        const QList<Account> known{anna("old@example.com"), {.name = "ben", .email = "ben@example.com"}};
        QCOMPARE(accountOf({anna("new@example.com")}, known, m_now)->email, "new@example.com");
        QCOMPARE(accountOf({anna("ben@example.com")}, known, m_now)->email, "old@example.com");
    }
};

KEYTURN_SUITE(IdentityTest, "identity");

} // namespace keyturn::test

#include "identity_test.moc"
