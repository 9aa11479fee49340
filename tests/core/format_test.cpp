#include "core/json/canonical.h"
#include "core/request/view.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class FormatTest : public QObject {
    Q_OBJECT

    /// A version as a newer server might seal it, with this change in its binding or card.
    static CanonicalVersion sealedWith(const QString& pointer, const QJsonValue& value) {
        Draft draft{{.requestId = "req_1", .version = 1, .tool = "pay"}, {.format = cardFormat, .title = "Payment"}};
        draft.card.tierReasons = {{}};
        const QJsonValue changed = with(wire::encode(Version::fromDraft(draft).canonical()), pointer, value);
        const QJsonObject binding = with(changed["binding"], "/card_sha256", digestOf(changed["card"]));
        return {digestOf(binding), binding, changed["card"].toObject()};
    }

    static QString verdictOn(const Version& version) {
        if (version.intact()) {
            return "can be signed";
        }
        return version.needsUpdate() ? "update to decide " + version.card().title : "damaged";
    }

private slots:
    void whatIsNotUnderstoodCannotBeSigned_data() {
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("verdict");
        const QString update = "update to decide Payment";
        QTest::newRow("/card/format") << QJsonValue(cardFormat + 1) << update;
        QTest::newRow("/card/side_effects") << json("['deletes the account']") << update;
        QTest::newRow("/card/dry_run/warnings") << json("['a']") << update;
        QTest::newRow("/card/dry_run/status") << QJsonValue("partial") << update;
        QTest::newRow("/binding/impact/fee") << QJsonValue("9.00") << update;
        QTest::newRow("/binding/tier") << QJsonValue("triple") << update;
        QTest::newRow("/card/occasion") << QJsonValue("escalated") << "can be signed";
        QTest::newRow("/card/tier_reasons/0/rule") << QJsonValue("sanctions") << "can be signed";
    }

    void whatIsNotUnderstoodCannotBeSigned() {
        QFETCH(const QJsonValue, value);
        QTEST(verdictOn(Version::open(sealedWith(QTest::currentDataTag(), value), "req_1", 1)), "verdict");
    }

    void aCardWithNoFormatHasTheFirst() {
        QCOMPARE(Version::open(sealedWith("/card/format", QJsonValue::Undefined), "req_1", 1).card().format, 1);
    }

    void aNewerFormatIsNoExcuseForAWrongDigest() {
        CanonicalVersion canonical = sealedWith("/card/title", "Payment");
        canonical.card = with(canonical.card.object(), "/format", cardFormat + 1);
        QCOMPARE(verdictOn(Version::open(canonical, "req_1", 1)), "damaged");
    }

    void newValuesDoNotFailTheFeed() {
        const QJsonValue view = wire::encode(RequestView{.id = "req_1",
                                                         .version = 1,
                                                         .canonical = sealedWith("/card/title", "Payment"),
                                                         .related = {{}},
                                                         .timeline = {{}}});
        QJsonValue displayed = view;
        for (const char* pointer : {"/outcome/cause", "/related/0/relation", "/timeline/0/event", "/obstacle"}) {
            displayed = with(displayed, pointer, "new");
        }
        const auto feed =
            wire::decode<Changes>(QJsonObject{{"items", QJsonArray{displayed, with(view, "/state", "on_hold")}},
                                              {"account", QJsonObject{{"authentication", "passkey"}}}});
        QCOMPARE(verdictOn(feed.value().items[0].open()), "can be signed");
        QVERIFY(isWarning(feed->items[0].related[0].relation));
        QCOMPARE(verdictOn(feed->items[1].open()), "update to decide Payment");
    }
};

KEYTURN_SUITE(FormatTest, "format");

} // namespace keyturn::test

#include "format_test.moc"
