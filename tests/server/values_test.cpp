#include "core/json/canonical.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "server/target_connector.h"
#include "support/suite.h"

namespace keyturn::test {

class ValuesTest : public QObject {
    Q_OBJECT
    TargetConnector m_connector;
    Driver m_server{quickPolicy() + toolTable("echo", {{"connector", "'sandbox'"}}) +
                        toolTable("pay", {{"connector", "'sandbox'"},
                                          {"schema", "'{\"properties\": {\"id\": {}, \"currency\": {}, \"amount\": "
                                                     "{\"type\": \"string\", \"format\": \"decimal(12,3)\"}}}'"},
                                          {"impact", "{amount = 'amount', currency = 'currency', target = 'id'}"}}),
                    m_connector.arguments()};

    QJsonValue paramsThatRan(const QJsonValue& request) {
        m_server.reviewer("ops").approve(request);
        m_server.waitFor(request, "verified");
        return m_connector.of(request).sends.value(0).body["params"];
    }

private slots:
    void anEditOfOneLeafLeavesAllOthersAsTheyWere_data() {
        QTest::addColumn<QJsonValue>("leaf");
        for (const char* leaf : {"null", "0", "false", "''", "[]", "{}", "'6'"}) {
            QTest::newRow(leaf) << json(leaf);
        }
    }

    void anEditOfOneLeafLeavesAllOthersAsTheyWere() {
        QFETCH(QJsonValue, leaf);
        const QByteArray params =
            "{'count': 7, 'flag': true, 'none': null, 'list': [1, '2', null], 'code': '007', 'ratio': 0.1,"
            "'text': '\\ufeffa\\u0000\\u2028', 'top': 5, 'nested': {'keep': {'n': -0.5}, 'leaf': 6}}";
        const QJsonValue filed = m_server.file(callOf("echo", params));
        const QJsonObject expected =
            with(with(with(json(params), "/id", filed["binding"]["params"]["id"]), "/nested/leaf", leaf), "/top", leaf);
        const Answer edited = m_server.reviewer("ops").edit(filed, {{"nested", expected["nested"]}, {"top", leaf}});
        QCOMPARE(edited.status, 201);
        QCOMPARE(canonicalJson(paramsThatRan(edited.json)), canonicalJson(expected));
    }

    void aLargeIntegerIsRefusedAsANumberAndExactAsAString() {
        const QJsonObject asText = callOf("echo", "{'n': '9007199254740993', 'largest': 9007199254740991}");
        const QByteArray asNumber = replaced(canonicalJson(asText), "\"9007199254740993\"", "9007199254740993");
        const Answer refused = m_server.call(m_server.access().agentToken, "/v1/requests", asNumber);
        QCOMPARE(refused.verdict(), "400 malformed");
        QCOMPARE(refused.pointers(), QStringList{"/action/params/2/value"});
        const QJsonValue ran = paramsThatRan(m_server.file(asText));
        QCOMPARE(ran["n"], "9007199254740993");
        QCOMPARE(ran["largest"].toInteger(), 9007199254740991);
    }

    void cardWireAndSecondReadAgree_data() {
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("wire");
        QTest::addColumn<QByteArray>("scaledWrongly");
        QTest::newRow("JPY") << QByteArray("5800") << "5800" << "5800.000" << QByteArray("58");
        QTest::newRow("USD") << QByteArray("19.99") << "19.99" << "19.990" << QByteArray("1999");
        QTest::newRow("KWD") << QByteArray("'1.234'") << "1.234" << "1.234" << QByteArray("12.34");
        QTest::newRow("ISK") << QByteArray("'500.00'") << "500" << "500.000" << QByteArray("50000");
    }

    void cardWireAndSecondReadAgree() {
        QFETCH(QByteArray, given);
        QFETCH(QByteArray, scaledWrongly);
        const QByteArray currency = QByteArray("'currency': '") + QTest::currentDataTag() + "'}";
        const QJsonValue request = m_server.file(callOf("pay", "{'amount': " + given + ", " + currency));
        QTEST(request["binding"]["impact"]["amount"].toString(), "card");
        m_connector.of(request).verify =
            says("{'state': 'applied', 'impact': {'amount': " + given + ", " + currency + '}');
        QTEST(paramsThatRan(request)["amount"].toString(), "wire");
        QCOMPARE(m_server.reload(request)["state"], "verified");

        const QJsonValue other = m_server.file(callOf("pay", "{'amount': " + given + ", " + currency));
        m_connector.of(other).verify =
            says("{'state': 'applied', 'impact': {'amount': " + scaledWrongly + ", " + currency + '}');
        m_server.reviewer("ops").approve(other);
        QCOMPARE(m_server.reaches(other, "unknown mismatch"), "unknown mismatch");
    }

    void digestAndExpiryAreTheSameInEveryLocaleAndZone() {
        const QDateTime end = QDateTime::fromSecsSinceEpoch(epochSeconds(systemTime() + 2h)).toUTC();
        const auto endingAt = [&](int offsetHours) {
            return end.toOffsetFromUtc(offsetHours * 3600).toString(Qt::ISODate);
        };
        const QJsonObject dinars = callOf("pay", "{'amount': '1.234', 'currency': 'KWD'}");
        const QJsonValue filed = m_server.file(with(dinars, "/context/task_expires_at", endingAt(-10)));
        QCOMPARE(filed["binding"]["expires_at"], end.toString(Qt::ISODate));

        // The server inherits these. Qt knows each locale, whether or not the system has it.
        for (const auto& [locale, zone] : {std::pair("de_DE.UTF-8", "LINT-14"), std::pair("ar_KW.UTF-8", "HST10")}) {
            qputenv("LC_NUMERIC", locale);
            qputenv("LC_TIME", locale);
            qputenv("LC_CTYPE", "C.UTF-8");
            qunsetenv("LC_ALL");
            qputenv("TZ", zone);
            m_server.restart();
            QCOMPARE(m_server.submit(dinars).json["digest"], filed["digest"]);
            const QJsonValue again =
                m_server.file(with(with(dinars, "/action/call_id", locale), "/context/task_expires_at", endingAt(9)));
            for (const char* member : {"params", "impact", "expires_at"}) {
                QCOMPARE(again["binding"][member], filed["binding"][member]);
            }
            QCOMPARE(again["digest"], digestOf(again["binding"]));
        }
        QCOMPARE(paramsThatRan(filed)["amount"], "1.234");
    }
};

KEYTURN_SUITE(ValuesTest, "values");

} // namespace keyturn::test

#include "values_test.moc"
