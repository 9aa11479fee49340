#include "core/rule_scene.h"
#include "core/rules/findings.h"
#include "core/rules/grants.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

/// The life cycle by itself: no server, no database and no clock.
class DecideTest : public QObject {
    Q_OBJECT

    using Sent = command::Sent;
    using Read = command::Read;

    static inline const TomlKeys dual{{"tier", "'dual'"}};
    static inline const TomlKeys connected{{"connector", "'shop'"}};

    static Preview priceGoesTo(const QByteArray& price) {
        return readPreview(json("{'status': 'passed', 'diff': {'records': [{'system': 'shop', 'id': 'a', "
                                "'before': {'price': '100.00'}, 'after': {'price': '" +
                                price + "'}}]}}"),
                           systemTime());
    }

    static void bringToSending(RuleScene& scene) {
        scene.file(paying("10.00"), priceGoesTo("105.00"));
        scene.sign("ana", "approve");
        QCOMPARE(scene.start(priceGoesTo("105.00")), "executing");
        QVERIFY(scene.verdict.proceed);
    }

    static QString claimWith(RuleScene& scene, const SignedGrant& prepared) {
        return scene.apply(command::Claim{
            "executor", {"act", paying("10.00")}, "key", command::FreshPreview::of(scene.request(), 0, {}), prepared});
    }

    static QString answer(RuleScene& scene, Sent::Status status) {
        return scene.apply(Sent{.answer = status, .grant = scene.request().status.run.value().grant});
    }

    static QString find(RuleScene& scene, Read::Finding finding) {
        return scene.apply(Read{.finding = finding,
                                .timelineLength = scene.request().status.timeline.size(),
                                .preview = priceGoesTo("105.00")});
    }

private slots:
    void anApprovalIsUsedOnceAndOnlyForWhatWasApproved() {
        RuleScene scene;
        QCOMPARE(scene.file(), "pending");
        QCOMPARE(scene.claim(), "wrong_state");
        QCOMPARE(scene.sign("ana", "approve"), "approved");
        QCOMPARE(scene.claim(paying("10.01")), "changed");
        QCOMPARE(scene.claim(), "executing");
        QCOMPARE(scene.claim(), "consumed");
        QCOMPARE(scene.apply(command::Report{"executor", {.status = RunResult::Succeeded}}), "reported");
        QCOMPARE(scene.apply(command::Report{"executor", {.status = RunResult::Failed}}), "contradiction");
    }

    void aRepeatedClaimGetsTheSameGrant() {
        RuleScene scene;
        scene.file();
        scene.sign("ana", "approve");
        const SignedGrant prepared = prepareGrant(scene.request(), scene.context());
        QCOMPARE(claimWith(scene, prepared), "executing");
        QCOMPARE(scene.verdict.grant, prepared.jws);

        scene.now += 1min;
        QCOMPARE(claimWith(scene, prepareGrant(scene.request(), scene.context())), "executing");
        QCOMPARE(scene.verdict.grant, prepared.jws);

        Request ofFormatOne = scene.request();
        ofFormatOne.status.run.value().grant = "header.payload.signature";
        QCOMPARE(grantOfClaim(ofFormatOne), "header.payload.signature");
    }

    void aPreparedGrantThatIsOutOfDateIsNotGiven_data() {
        QTest::addColumn<bool>("changesApprover");
        QTest::newRow("time has passed") << false;
        QTest::newRow("another person has approved") << true;
    }

    void aPreparedGrantThatIsOutOfDateIsNotGiven() {
        QFETCH(const bool, changesApprover);
        RuleScene scene;
        scene.file();
        scene.sign("ana", "approve");
        const SignedGrant prepared = prepareGrant(scene.request(), scene.context());
        if (changesApprover) {
            scene.sign("ana", "retract");
            scene.sign("ben", "approve");
        } else {
            scene.now += 1s;
        }
        QCOMPARE(claimWith(scene, prepared), "executing");
        QVERIFY(claimedPayload(scene.verdict.grant) != claimedPayload(prepared.jws));
        QCOMPARE(claimedPayload(scene.verdict.grant),
                 wire::text(prepareGrant(scene.request(), scene.context()).content));
    }

    void aStatementMustBeForThisVersionAndFromAReviewer_data() {
        QTest::addColumn<QString>("reviewer");
        QTest::addColumn<QJsonObject>("changes");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("another role") << "lea" << QJsonObject() << "forbidden";
        QTest::newRow("another request") << "ana" << QJsonObject{{"request_id", "req_1"}} << "forbidden";
        QTest::newRow("another digest") << "ana" << QJsonObject{{"digest", QString(64, '0')}} << "stale_version";
        QTest::newRow("another version") << "ana" << QJsonObject{{"version", 2}} << "stale_version";
        QTest::newRow("signed long ago") << "ana" << QJsonObject{{"iat", 1'700'000'000}} << "invalid";
    }

    void aStatementMustBeForThisVersionAndFromAReviewer() {
        QFETCH(const QString, reviewer);
        QFETCH(const QJsonObject, changes);
        QFETCH(const QString, refusal);
        RuleScene scene;
        scene.file();
        QCOMPARE(scene.sign(reviewer, "approve", changes), refusal);
        QCOMPARE(scene.request().decisions.size(), 0);
    }

    void dualControlTakesTwoPeopleWithFreshCredentials() {
        RuleScene scene(dual);
        scene.file();
        QCOMPARE(scene.sign("ana", "approve", {{"challenge", "ben"}}), "step_up_required");
        QCOMPARE(scene.sign("ana", "approve"), "pending");
        QCOMPARE(scene.sign("ana", "approve"), "forbidden");
        QCOMPARE(scene.sign("ben", "approve"), "approved");
        QCOMPARE(scene.sign("ana", "retract"), "pending");
        QCOMPARE(scene.request().approvers(), QStringList{"ben"});
    }

    void theOwnersPlaceIsKeptForTheOwner() {
        RuleScene scene({{"tier", "'dual'"}, {"owner_role", "'lead'"}});
        scene.file();
        scene.sign("ana", "approve");
        QCOMPARE(scene.sign("ben", "approve"), "forbidden");
        QCOMPARE(scene.sign("lea", "approve"), "approved");
    }

    void aRequestThatNoQuorumCouldApproveIsRefused() {
        for (const auto& [ownersRole, answer] : {std::pair{"ops", "refused"}, {"lead", "pending"}}) {
            RuleScene scene({{"tier", "'dual'"},
                             {"reviewers", "['lead', 'ops']"},
                             {"owner_role", '"' + QByteArray(ownersRole) + '"'}});
            for (int count = 0; count < 400; ++count) {
                scene.addPerson("lead" + QString::number(count), "lead");
            }
            QCOMPARE(scene.file(paying("1000.01")), answer);
        }
    }

    void aLimitCoversItsOwnAmountAndNoMore() {
        for (const auto& [amount, answer] : {std::pair{"1000.00", "approved"}, {"1000.01", "forbidden"}}) {
            RuleScene scene({{"reviewers", "['lead', 'ops']"}, {"class", "'internal'"}});
            scene.file(paying(amount));
            QCOMPARE(scene.sign("ana", "approve"), answer);
        }
    }

    void anEditVoidsApprovals() {
        RuleScene scene(dual);
        scene.file(paying("500.00"));
        scene.sign("ana", "approve");
        QCOMPARE(scene.apply(command::Edit{"ben", {.baseVersion = 1, .params = paying("50.00"), .note = "Less."}, {}}),
                 "pending");
        QCOMPARE(scene.request().current.number(), 2);
        QCOMPARE(scene.request().approvers(), QStringList());
    }

    void timeApprovesNothingAndEndsAnApproval() {
        RuleScene undecided;
        undecided.file();
        undecided.now += 24h + 1ms;
        QCOMPARE(undecided.sign("ana", "approve"), "wrong_state");
        QCOMPARE(undecided.request().state(), State::Expired);

        RuleScene unused;
        unused.file();
        unused.sign("ana", "approve");
        unused.now += 1h + 1ms;
        QCOMPARE(unused.apply(command::Revalidate{}), "expired not_run_in_time");
    }

    void nothingStartsInsideTheRecallWindowOrDuringAFreeze() {
        RuleScene scene(TomlKeys{{"recall_window", "'30s'"}});
        scene.file();
        scene.sign("ana", "approve");
        QCOMPARE(scene.claim(), "wrong_state");
        scene.now += 30s;
        scene.frozen = {{.scope = FreezeScope::Agent, .name = "agent"}};
        QCOMPARE(scene.claim(), "wrong_state");
        scene.frozen = {{.scope = FreezeScope::Tool, .name = "another"}};
        QCOMPARE(scene.claim(), "executing");
    }

    void authorityMustStillHoldWhenItRuns_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("version");
        QTest::newRow("nothing") << "a comment" << "approved" << 1;
        QTest::newRow("reviewer") << "the reviewer leaves" << "pending" << 2;
        QTest::newRow("agent") << "the agent is revoked" << "failed agent_revoked" << 1;
        QTest::newRow("stricter") << "'dual'" << "pending" << 2;
        QTest::newRow("refused") << "'refuse'" << "failed now_refused" << 1;
        QTest::newRow("looser") << "'auto'" << "approved" << 1;
    }

    void authorityMustStillHoldWhenItRuns() {
        QFETCH(const QString, change);
        RuleScene scene;
        scene.file();
        scene.sign("ana", "approve");
        scene.accounts["ana"].revoked = change == "the reviewer leaves";
        scene.accounts["agent"].revoked = change == "the agent is revoked";
        scene.setPolicy(change.startsWith('\'') ? TomlKeys{{"tier", change.toUtf8()}} : TomlKeys(), "# Changed.\n");
        QTEST(scene.apply(command::Revalidate{}), "after");
        QTEST(scene.request().current.number(), "version");
    }

    void anotherPreviewBeforeTheRunGoesBackToPeople() {
        RuleScene scene(connected);
        scene.file(paying("10.00"), priceGoesTo("105.00"));
        scene.sign("ana", "approve");
        QCOMPARE(scene.start(Preview::unavailable("401")), "approved no_preview");
        QCOMPARE(scene.start(priceGoesTo("1.00")), "pending");
        QVERIFY(!scene.verdict.proceed);
        QCOMPARE(scene.request().card().occasion, Occasion::RecordsChanged);
    }

    void aPreviewFromBeforeTheApprovalStartsNothing() {
        RuleScene scene(connected);
        scene.file(paying("10.00"), priceGoesTo("105.00"));
        scene.sign("ana", "approve");
        const auto early = command::FreshPreview::of(scene.request(), 0, priceGoesTo("105.00"));
        scene.sign("ana", "retract");
        scene.sign("ana", "approve");
        QCOMPARE(scene.apply(command::Start{early}), "approved");
        QCOMPARE(scene.start(priceGoesTo("105.00")), "executing");
    }

    void onlyASecondReadVerifies() {
        RuleScene scene(connected);
        bringToSending(scene);
        QCOMPARE(answer(scene, Sent::Status::Accepted), "verifying");
        QCOMPARE(find(scene, Read::Finding::Pending), "verifying tool_pending");
        QCOMPARE(find(scene, Read::Finding::Applied), "verified");
    }

    void aLostAnswerIsSentAgainOnlyWhereTheKeyMakesThatSafe() {
        for (const bool isIdempotent : {false, true}) {
            RuleScene scene(connected);
            scene.traits.keyLifetime = isIdempotent ? std::optional<Duration>(24h) : std::nullopt;
            bringToSending(scene);
            QCOMPARE(answer(scene, Sent::Status::None), "unknown no_answer");
            scene.now += 1min;
            find(scene, Read::Finding::Absent);
            QCOMPARE(scene.verdict.proceed, isIdempotent);
        }
    }

    void whatWasOpenAtARestoreIsDecidedAgain_data() {
        QTest::addColumn<bool>("isApproved");
        QTest::newRow("it may have been recalled") << true;
        QTest::newRow("it may have been rejected") << false;
    }

    void whatWasOpenAtARestoreIsDecidedAgain() {
        QFETCH(const bool, isApproved);
        RuleScene scene(connected);
        scene.file(paying("10.00"), priceGoesTo("105.00"));
        if (isApproved) {
            scene.sign("ana", "approve");
        }
        QCOMPARE(scene.apply(command::Restore{}), "unknown restored");
        scene.now += 1min;
        QCOMPARE(find(scene, Read::Finding::Absent), "pending");
        QVERIFY(!scene.verdict.proceed);
        QCOMPARE(scene.request().approvers(), QStringList());
        QCOMPARE(scene.request().card().occasion, Occasion::Restored);
        QCOMPARE(findingsOf({.state = State::Pending}, scene.request().current, scene.now).value(0).name(), "restored");
    }
};

KEYTURN_SUITE(DecideTest, "decide");

} // namespace keyturn::test

#include "decide_test.moc"
