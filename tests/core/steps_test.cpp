#include "core/rule_scene.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class StepsTest : public QObject {
    Q_OBJECT

    static inline const TomlKeys twoSteps{
        {"reviewers", "['lead']"},
        {"steps", "[{name = 'Check', roles = ['ops'], escalate_after = '1h', escalate_to = ['lead']}, {name = "
                  "'Release', roles = ['lead'], when = 'impact.amount > 100'}]"}};

    /// "Check done, Release open".
    static QString progress(const RuleScene& scene) {
        QStringList steps;
        for (const StepProgress& step : scene.viewOf("lea").steps) {
            steps << step.name + (step.count > 1 ? " x" + QString::number(step.count) : "") + ' ' + nameOf(step.state);
        }
        return steps.join(", ");
    }

    static QString approve(RuleScene& scene, const QString& name, const QJsonObject& changes = {}) {
        return scene.sign(name, "approve", with(changes, "/confirmation", "a"));
    }

    static QString edit(RuleScene& scene, const QString& amount) {
        return scene.apply(command::Edit{"ana", {scene.request().current.number(), paying(amount), "Corrected."}, {}});
    }

    /// Sam is a deputy, and stands in for Lea.
    static void addStandIn(RuleScene& scene, const TomlKeys& tool = twoSteps) {
        scene.setPolicy(tool, "[roles.deputy]\n[roles.chief]\ndelegate_to = ['deputy', 'ops']\n");
        scene.addPerson("sam", "deputy");
        scene.accounts["lea"].roles << "chief";
        scene.standIns = {{"dlg_1", "lea", "sam", scene.now, scene.now + 8h}};
    }

    static inline const TomlKeys chiefReleases{
        {"reviewers", "['lead']"},
        {"steps", "[{name = 'Check', roles = ['ops']}, {name = 'Release', roles = ['chief']}]"}};

private slots:
    void stepsAreSignedInOrder() {
        RuleScene scene(twoSteps);
        QCOMPARE(scene.file(paying("500.00")), "pending");
        QCOMPARE(progress(scene), "Check open, Release later");
        QCOMPARE(scene.viewOf("ana").approvalsNeeded, 2);
        QCOMPARE(scene.viewOf("lea").team().nextSigners, (QStringList{"ana", "ben"}));
        QCOMPARE(approve(scene, "lea"), "forbidden");
        QCOMPARE(approve(scene, "ana"), "pending");
        QCOMPARE(progress(scene), "Check done, Release open");
        QCOMPARE(approve(scene, "ben"), "forbidden");
        QCOMPARE(approve(scene, "lea"), "approved");
    }

    void aStepWhoseConditionIsFalseIsLeftOut() {
        RuleScene scene(twoSteps);
        scene.file(paying("100.00"));
        QCOMPARE(progress(scene), "Check open");
        QCOMPARE(scene.viewOf("lea").obstacle, Obstacle::NotInSteps);
        QCOMPARE(approve(scene, "ana"), "approved");
    }

    void aStepWhoseConditionIsUnknownApplies() {
        RuleScene scene(
            {{"steps", "[{name = 'Abroad', roles = ['lead'], when = 'params.country != \"US\"'}]"},
             {"schema",
              R"('{"type": "object", "properties": {"id": {}, "amount": {}, "currency": {}, "payee": {}, "records": {}, "country": {}}}')"}});
        scene.file();
        QCOMPARE(progress(scene), "Abroad open");
    }

    void aPersonWithBothRolesCountsOnce() {
        RuleScene scene(twoSteps);
        scene.accounts["ana"].roles << "lead";
        scene.file(paying("500.00"));
        QCOMPARE(approve(scene, "ana"), "pending");
        QCOMPARE(approve(scene, "ana"), "forbidden");
    }

    void theOnlyLeadIsAskedToLeaveTheFirstStepToOthers() {
        RuleScene scene(twoSteps);
        scene.accounts["lea"].roles << "ops";
        scene.file(paying("500.00"));
        QCOMPARE(scene.viewOf("lea").obstacle, Obstacle::NeededLater);
        QCOMPARE(scene.viewOf("ana").team().nextSigners, (QStringList{"ana", "ben"}));
    }

    void theTierIsAFloor() {
        RuleScene scene({{"tier", "'dual'"}, {"steps", "[{name = 'Check', roles = ['ops']}]"}});
        scene.file();
        QCOMPARE(progress(scene), "Check x2 open");
    }

    void aStepSendsEvenAnAutomaticToolToAPerson() {
        RuleScene scene({{"tier", "'auto'"}, {"steps", "[{name = 'Check', roles = ['ops']}]"}});
        QCOMPARE(scene.file(), "pending");
    }

    void anEditPlansAgainAndNeverForFewerPeople() {
        RuleScene scene(twoSteps);
        scene.file(paying("90.00"));
        QCOMPARE(edit(scene, "500.00"), "pending");
        QCOMPARE(progress(scene), "Check open, Release later");
        QCOMPARE(approve(scene, "ana"), "pending");
        QCOMPARE(edit(scene, "20.00"), "pending");
        QCOMPARE(progress(scene), "Check open, Release later");
    }

    void aStepThatWaitsTooLongEscalates() {
        RuleScene scene(twoSteps);
        scene.file(paying("50.00"));
        scene.now += 59min;
        QCOMPARE(approve(scene, "lea"), "forbidden");
        scene.now += 2min;
        scene.apply(command::Revalidate{});
        QCOMPARE(scene.request().status.timeline.last().kind, EventKind::Escalated);
        QCOMPARE(approve(scene, "lea"), "approved");
    }

    void takingAnApprovalBackVoidsThoseOfLaterSteps() {
        RuleScene scene(twoSteps);
        scene.file(paying("500.00"));
        approve(scene, "ana");
        QCOMPARE(approve(scene, "lea"), "approved");
        QCOMPARE(scene.sign("ana", "retract"), "pending");
        QCOMPARE(scene.request().approvers(), QStringList());
    }

    void aStepThatPolicyAddsBeforeTheRunIsNotSkipped() {
        RuleScene scene;
        scene.file(paying("500.00"));
        QCOMPARE(approve(scene, "ana"), "approved");
        scene.setPolicy(twoSteps);
        QVERIFY(scene.claim(paying("500.00")) != "executing");
        QCOMPARE(progress(scene), "Check open, Release later");
    }

    void aStandInSignsForTheirPrincipal() {
        RuleScene scene;
        addStandIn(scene, chiefReleases);
        scene.file(paying("500.00"));
        approve(scene, "ana");
        QCOMPARE(approve(scene, "sam"), "approved");
        QCOMPARE(scene.request().approvals().last().standsInFor(), "lea");
        QCOMPARE(scene.claim(paying("500.00")), "executing");
    }

    void aStandInsApprovalFallsWithWhatItRestsOn_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"ended", "run out", "principal revoked", "policy"}) {
            QTest::newRow(change) << change;
        }
    }

    void aStandInsApprovalFallsWithWhatItRestsOn() {
        QFETCH(const QString, change);
        RuleScene scene;
        addStandIn(scene, chiefReleases);
        scene.addPerson("max", "chief");
        scene.standIns.first().until = scene.now + 1min;
        scene.file(paying("500.00"));
        approve(scene, "ana");
        QCOMPARE(approve(scene, "sam"), "approved");
        if (change == "ended") {
            scene.standIns.clear();
        } else if (change == "policy") {
            scene.setPolicy(chiefReleases, "[roles.deputy]\n[roles.chief]\n");
        }
        scene.now += change == "run out" ? 2min : 0min;
        scene.accounts["lea"].revoked = change == "principal revoked";
        QVERIFY(scene.claim(paying("500.00")) != "executing");
        QCOMPARE(scene.request().state(), State::Pending);
    }

    void neitherOfADelegationsTwoPeopleSignsTwice() {
        RuleScene scene;
        addStandIn(scene, {{"tier", "'dual'"}, {"reviewers", "['chief', 'ops']"}});
        scene.standIns.push_back({"dlg_2", "lea", "ana", scene.now, scene.now + 8h});
        scene.file();
        QCOMPARE(approve(scene, "sam"), "pending");
        QCOMPARE(approve(scene, "lea"), "forbidden");
        QCOMPARE(approve(scene, "ana", {{"stands_in_for", "lea"}}), "forbidden");
        QCOMPARE(approve(scene, "ana"), "approved");
    }

    void aFirstApproverCannotAlsoStandInForTheSecond() {
        RuleScene scene;
        addStandIn(scene, chiefReleases);
        scene.standIns.first().to = "ana";
        scene.file(paying("500.00"));
        QCOMPARE(approve(scene, "ana"), "pending");
        QCOMPARE(approve(scene, "ana", {{"stands_in_for", "lea"}}), "forbidden");
    }

    void aStandInInheritsTheRequestersBar() {
        RuleScene scene;
        addStandIn(scene, {{"reviewers", "['chief', 'ops']"}});
        scene.accounts["agent"].actsFor = "lea";
        scene.file();
        QCOMPARE(scene.viewOf("sam").obstacle, Obstacle::Requester);
        QCOMPARE(approve(scene, "sam"), "forbidden");
    }

    void aDelegationIsNotPassedOn() {
        RuleScene scene;
        addStandIn(scene, {{"reviewers", "['chief']"}});
        scene.standIns.push_back({"dlg_2", "sam", "ben", scene.now, scene.now + 8h});
        scene.file();
        QCOMPARE(approve(scene, "ben"), "forbidden");
    }
};

KEYTURN_SUITE(StepsTest, "steps");

} // namespace keyturn::test

#include "steps_test.moc"
