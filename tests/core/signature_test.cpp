#include "core/crypto/digest.h"
#include "core/crypto/jws.h"
#include "core/json/canonical.h"
#include "core/request/version.h"
#include "server/store/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QMessageAuthenticationCode>

namespace keyturn::test {

class SignatureTest : public QObject {
    Q_OBJECT
    const SigningKey m_key = SigningKey::generate();

private slots:
    void aSignatureNamesItsKeyAndGivesItsPayload() {
        const QString jws = m_key.sign({{"b", 1}, {"a", "é"}});
        QCOMPARE(claimedKeyId(jws), m_key.publicKey().id());
        QCOMPARE(m_key.publicKey().verify(jws).value_or("refused"), "{\"a\":\"é\",\"b\":1}");
        QVERIFY(!SigningKey::generate().publicKey().verify(jws));
    }

    // One key or signature in 128 has a number that starts with a zero byte.
    void everyKeySurvivesStorageAndSigns() {
        for (int round = 0; round < 500; ++round) {
            const SigningKey key = SigningKey::generate();
            const auto restored = SigningKey::fromJwk(key.privateJwk());
            const auto published = PublicKey::fromJwk(key.publicKey().jwk());
            QVERIFY(restored && published);
            QVERIFY(published->verify(restored->sign({{"round", round}})));
        }
    }

    void refusesAnyOtherToken_data() {
        QTest::addColumn<QString>("jws");
        const QStringList parts = m_key.sign({{"amount", "48.00"}}).split('.');
        const auto headed = [&](const char* algorithm) {
            return base64Url(canonicalJson(QJsonObject{{"alg", algorithm}, {"kid", m_key.publicKey().id()}})) + '.' +
                   parts[1];
        };
        const QByteArray mac = QMessageAuthenticationCode::hash(
            headed("HS512").toLatin1(), canonicalJson(m_key.publicKey().jwk()), QCryptographicHash::Sha512);
        QTest::newRow("alg none") << headed("none") + '.';
        QTest::newRow("HMAC keyed with the public key") << headed("HS512") + '.' + base64Url(mac);
        QTest::newRow("another curve's alg") << headed("ES384") + '.' + parts[2];
        QTest::newRow("changed payload") << parts[0] + '.' + base64Url("{\"amount\":\"480.00\"}") + '.' + parts[2];
        QTest::newRow("signature of zeros") << parts[0] + '.' + parts[1] + '.' + base64Url(QByteArray(64, '\0'));
        QTest::newRow("a fourth part") << parts.join('.') + ".x";
        QTest::newRow("empty") << QString();
    }

    void refusesAnyOtherToken() {
        QFETCH(QString, jws);
        QVERIFY(!m_key.publicKey().verify(jws));
    }

    void refusesAnyOtherKey_data() {
        QTest::addColumn<QJsonObject>("jwk");
        const QJsonObject good = m_key.publicKey().jwk();
        QTest::newRow("private") << m_key.privateJwk();
        QTest::newRow("symmetric") << QJsonObject{{"kty", "oct"}, {"k", base64Url(randomBytes(32))}};
        QTest::newRow("another curve") << with(good, "/crv", "P-384");
        QTest::newRow("not on the curve") << with(good, "/y", good["x"]);
        QTest::newRow("no y") << with(good, "/y", QJsonValue::Undefined);
    }

    void refusesAnyOtherKey() {
        QFETCH(QJsonObject, jwk);
        QVERIFY(!PublicKey::fromJwk(jwk));
    }

    void aVersionOpensOnlyAsItWasSealed() {
        const CanonicalVersion canonical =
            Version::fromDraft(
                {{.requestId = "req_1", .version = 1, .params = {{"amount", "48.00"}}}, {.title = "Refund"}})
                .canonical();
        QCOMPARE(Version::open(canonical, "req_1", 1).card().title, "Refund");
        QVERIFY(!Version::open(canonical, "req_2", 1).intact());
        QVERIFY(!Version::open(canonical, "req_1", 2).intact());
        QVERIFY(!Version::open({canonical.digest, canonical.binding, with(canonical.card.object(), "/title", "Gift")},
                               "req_1", 1)
                     .intact());
        const Version raised = Version::open(
            {canonical.digest, with(canonical.binding.object(), "/params/amount", "480.00"), canonical.card}, "req_1",
            1);
        QVERIFY(!raised.intact());
        QVERIFY(raised.binding().params.isEmpty());
    }
};

KEYTURN_SUITE(SignatureTest, "signature");

} // namespace keyturn::test

#include "signature_test.moc"
