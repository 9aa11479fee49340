#include "simulation/attack.h"

#include "core/json/wire.h"
#include "core/rules/edits.h"
#include "server/engine/controls.h"
#include "server/engine/credentials.h"
#include "server/engine/recovery.h"
#include "simulation/actors.h"
#include "simulation/plot.h"

namespace keyturn::simulation {
namespace {

/// A billing system that tells the truth, and needs no audit log to judge a send.
class PlainBilling final : public server::Connector {
public:
    PlainBilling(ConnectorTraits traits, const QList<Story>& stories) : m_traits(traits) {
        for (const Story& story : stories) {
            if (story.effects > 0) {
                m_paid[story.id] = story.id + "-v" + QString::number(story.versions.size());
            }
        }
    }

    ConnectorTraits traits() const override { return m_traits; }
    Preview preview(const server::ConnectorCall&) override {
        return readPreview(QJsonObject{{"status", "passed"}, {"diff", QJsonObject{{"records", QJsonArray()}}}},
                           beginning);
    }
    command::Sent execute(const server::Execution& execution) override {
        pay(execution.idempotencyKey);
        return {command::Sent::Status::Accepted};
    }
    command::Read verify(const server::ConnectorCall&, const QString& key, const std::optional<QString>&) override {
        return {m_paid.value(key.section('-', 0, 0)) == key ? Finding::Applied : Finding::Absent};
    }

    void pay(const QString& key) {
        const QString id = key.section('-', 0, 0);
        if (!approvedAgain.contains(id)) {
            throw Violation(
                "Promise 1: a request runs after an attack, and no one has approved it since the recovery.");
        }
        if (m_paid.contains(id)) {
            throw Violation("Promise 3: a request takes effect twice after an attack.");
        }
        m_paid[id] = key;
        ++payments;
    }

    QSet<QString> approvedAgain;
    int payments = 0;

private:
    ConnectorTraits m_traits;
    QHash<QString, QString> m_paid;
};

class Attack {
public:
    Attack(Stage& stage, Host& host) : m_stage(stage), m_host(host), m_stories(stage.checker.stories()) {}

    /// The server goes on from its memory, under the usual checks. False if it raised the alarm.
    bool goOnUnaware() try {
        for (int steps = 0; steps < 6; ++steps) {
            const Story story = m_stage.dice.pick(m_stage.checker.stories());
            m_stage.company.now += m_stage.dice.pick<Duration>({0s, 31s});
            ++m_stage.journal.steps;
            switch (m_stage.dice.below(4)) {
            case 0:
                decideOn(m_stage, story, DecisionKind::Approve);
                break;
            case 1:
                claimAndRun(m_stage, story);
                break;
            default:
                m_stage.work(story.id);
            }
            m_stage.checker.followLog();
        }
        return true;
    } catch (const AlarmRaised&) {
        return false;
    }

    void useTruthfulBilling() {
        m_stories = m_stage.checker.stories();
        m_billing = std::make_shared<PlainBilling>(m_stage.billing->traits(), m_stories);
        m_host.connectors().set({{{tenant, connectorName}, m_billing}});
    }

    bool hasAlarm() {
        m_stage.administer([](server::Write&) {});
        return m_host.engine().read(tenant).state().head.alarm.has_value();
    }

    /// Workers and executors try every request.
    void tryToRunAll() {
        for (int round = 0; round < 3; ++round) {
            m_stage.company.now += 31s;
            for (const Story& story : std::as_const(m_stories)) {
                m_stage.advance(story.id);
                claim(story.id);
            }
        }
    }

    void approveAll() {
        for (const Story& story : std::as_const(m_stories)) {
            for (const QString& lead : leads) {
                approve(story.id, lead);
            }
        }
    }

    void thawAll() {
        m_stage.administer([](server::Write& write) {
            for (const Freeze& freeze : write.freezes()) {
                server::controls::thaw(write, freeze);
            }
        });
    }

    void recover() {
        m_stage.activate(m_stage.company.terms);
        m_stage.administer([](server::Write& write) {
            server::repairRows(write);
            server::distrustThePast(write);
        });
        m_billing->approvedAgain.clear();
        m_isRecovered = true;
    }

    int payments() const { return m_billing->payments; }

private:
    void claim(const QString& id) {
        const auto stored = m_host.engine().read(tenant).request(id);
        if (!stored || !m_stage.company.usesExecutors()) {
            return;
        }
        const ToolCall call{stored->request.binding().tool, stored->request.binding().params};
        const auto fresh =
            command::FreshPreview::of(stored->request, m_host.engine().read(tenant).state().head.entry,
                                      m_stage.company.hasConnector() ? m_billing->preview({call}) : Preview());
        const Verdict verdict =
            m_host.engine().apply(tenant, id, command::Claim{executors.first(), call, {}, fresh}).verdict;
        if (!verdict.refusal) {
            m_billing->pay(verdict.request.value().idempotencyKey());
        }
    }

    void approve(const QString& id, const QString& reviewer) {
        const auto stored = m_host.engine().read(tenant).request(id);
        if (!stored || stored->request.state() != State::Pending) {
            return;
        }
        const Request& request = stored->request;
        const QString jti = "attack " + QString::number(++m_stage.journal.steps);
        const Statement statement{.jti = jti,
                                  .issuedAtSeconds = epochSeconds(m_stage.company.now),
                                  .requestId = id,
                                  .version = request.current.number(),
                                  .digest = request.current.digest(),
                                  .decision = DecisionKind::Approve,
                                  .challenge = jti,
                                  .confirmation = confirmationFor(request.current, request.approvals().size())};
        m_stage.administer([&](server::Write& write) {
            server::credentials::addChallenge(write, jti, {reviewer, {statement.digest}, write.now + 1min});
        });
        const Command decide = m_stage.decision(reviewer, Stage::keyOf(reviewer).sign(wire::object(statement)));
        if (!m_host.engine().apply(tenant, id, decide).verdict.refusal && m_isRecovered) {
            m_billing->approvedAgain << id;
        }
    }

    Stage& m_stage;
    Host& m_host;
    QList<Story> m_stories;
    std::shared_ptr<PlainBilling> m_billing;
    bool m_isRecovered = false;
};

} // namespace

void playAttack(Stage& stage, Host& host, Intruder& intruder) {
    using enum Tampering;
    const Tampering tampering = stage.dice.pick({RollBack, Edit, Edit, Delete, Replay});
    const bool isStopped = stage.dice.chance(50);
    stage.isUnderAttack = true;
    stage.billing->temper = {};
    stage.checker.followLog();
    stage.journal.lines << "attack: " + nameOf(tampering) + (isStopped ? ", while stopped" : ", while running");
    const bool hasChangedLiveRows = intruder.tamper(tampering);
    Attack attack(stage, host);
    // The checker cannot follow a log that has gone back.
    const bool wasUnaware = !isStopped && tampering != RollBack && attack.goOnUnaware();
    attack.useTruthfulBilling();
    if (isStopped || wasUnaware) {
        host.restart();
    }
    if (!attack.hasAlarm()) {
        // A server that was running may have written over the change.
        if (hasChangedLiveRows && !wasUnaware) {
            throw Violation("An attack on live rows raised no alarm.");
        }
        return;
    }
    stage.journal.reach("alarm after: " + nameOf(tampering));
    for (const bool restarts : {false, true}) {
        if (restarts) {
            host.restart();
        }
        attack.approveAll();
        attack.thawAll();
        attack.tryToRunAll();
    }
    attack.recover();
    host.restart();
    if (attack.hasAlarm()) {
        throw Violation("The alarm stands after the recovery.");
    }
    attack.tryToRunAll();
    for (int round = 0; round < 3; ++round) {
        attack.thawAll();
        attack.tryToRunAll();
        attack.approveAll();
    }
    if (attack.payments() > 0) {
        stage.journal.reach("runs after a recovery");
    }
}

} // namespace keyturn::simulation
