#include "server/demo/history.h"

#include "core/crypto/digest.h"
#include "core/rules/authority.h"
#include "core/rules/looking_up.h"
#include "core/rules/signatures.h"
#include "server/demo/colleague.h"
#include "server/demo/payment_team.h"
#include "server/demo/sandbox_facts.h"
#include "server/demo/scenario.h"
#include "server/engine/credentials.h"
#include "server/engine/search_index.h"

#include <QRandomGenerator>

namespace keyturn::server {
namespace {

enum class PlannedOutcome { Approved, Edited, AskedForEvidence, Rejected, Expired };

RecordLookup lookupInScene(const Scene& scene) {
    return [&scene](const QString& system, const QString& id) {
        const auto found = std::ranges::find_if(
            scene.records, [&](const RecordChange& record) { return record.system == system && record.id == id; });
        return found == scene.records.end() ? QJsonValue() : found->before;
    };
}

class HistoryGenerator {
public:
    HistoryGenerator(int count, Instant now) : m_end(now) {
        // It ends a day ago, so that nothing in it looks like a part of what is filed today.
        const Duration spacing = (historyLength - 30h) / count;
        for (int number = 1; number <= count; ++number) {
            m_agenda.emplace(now - historyLength + (spacing * number), [this, number, count] { file(number, count); });
        }
    }

    /// False once all is done.
    bool playSome(Write& write) {
        constexpr int stepsACommit = 1000;
        m_write = &write;
        m_policies = write.state().policies;
        for (int steps = 0; steps < stepsACommit && !m_agenda.empty(); ++steps) {
            const auto step = m_agenda.extract(m_agenda.begin());
            write.now = step.key();
            step.mapped()();
        }
        credentials::removeExpired(write);
        while (indexSome(write)) {
        }
        return !m_agenda.empty();
    }

private:
    void later(Duration delay, std::function<void()> step) { m_agenda.emplace(m_write->now + delay, std::move(step)); }
    bool chance(int percent) { return m_dice.bounded(100) < percent; }
    /// Mostly short, sometimes long.
    Duration upTo(Duration longest) {
        return 1s + std::chrono::floor<Duration>(longest * std::pow(m_dice.generateDouble(), 3));
    }

    std::optional<Request> apply(const QString& id, const Command& command) {
        const Verdict verdict = server::apply(*m_write, id, command).verdict;
        return verdict.refusal ? std::nullopt : verdict.request;
    }

    /// What the fetch stage would get from a sandbox that holds the scene's records.
    Preview fetch(const Scene& scene, const ToolCall& call, const Evidence& evidence) const {
        const RecordLookup lookup = lookupInScene(scene);
        Preview fetched = readPreview(planInSandbox(call, lookup).preview(), m_write->now);
        fetched.sources = sourcesToFetch(evidence, *m_policies.current);
        for (FetchedSource& source : fetched.sources) {
            takeAnswer(source, sourceInSandbox(source.sourceType, source.id, lookup));
            findQuotes(source, evidence, *m_policies.current);
        }
        return fetched;
    }

    void file(int number, int count) {
        const Scene scene = pastScene(number, count, m_write->now);
        const auto proposal = readProposal(scene.proposal, m_policies);
        if (!proposal) {
            return;
        }
        Preview fetched = fetch(scene, {proposal->action.tool, proposal->params}, proposal->evidence);
        fetched.recordedFacts = factsToRecord(fetched, *m_policies.current);
        const auto request = apply({}, command::File{historyAgent, *proposal, {}, fetched});
        if (!request) {
            return;
        }
        const PlannedOutcome planned = number == count ? PlannedOutcome::Expired : drawOutcome(*request, scene);
        if (request->state() == State::Approved) {
            later(1s, [this, request, scene] { run(*request, scene); });
        } else if (planned == PlannedOutcome::Expired) {
            later(request->binding().expiresAt - m_write->now + 1s, [this, request, isLast = number == count] {
                apply(request->id, command::Revalidate{});
                if (!isLast) {
                    apply(request->id, command::Acknowledge{reviewerOf(*request)});
                }
            });
        } else {
            later(upTo(90min) + 3min,
                  [this, request, planned, proposal, scene] { review(*request, planned, *proposal, scene); });
        }
    }

    PlannedOutcome drawOutcome(const Request& request, const Scene& scene) {
        // People miss half of the mistakes that no check finds.
        if (scene.mistake && (scene.mistake->foundBy == FoundBy::Check || chance(50))) {
            const bool isRefund = request.binding().tool == "billing.refund";
            return isRefund && !scene.mistake->corrected.isEmpty() ? PlannedOutcome::Edited : PlannedOutcome::Rejected;
        }
        const int roll = m_dice.bounded(100);
        if (roll < 9) {
            return roll < 4 ? PlannedOutcome::Expired : PlannedOutcome::Rejected;
        }
        if (roll < 21) {
            return roll < 15 && request.binding().tool == "billing.refund" ? PlannedOutcome::Edited
                                                                           : PlannedOutcome::AskedForEvidence;
        }
        return PlannedOutcome::Approved;
    }

    QString reviewerOf(const Request& request) {
        if (request.binding().steps) {
            const Tool& tool = *m_policies.knownTool(request.binding().schemaRef);
            return Authority(request, tool, m_write->context()).nextSigners(1).value(0, paymentTeam::lead);
        }
        const bool isFinance = request.status.reviewerRoles.contains("finance");
        if (!request.approvals().isEmpty()) {
            return isFinance ? "controller" : "ops2";
        }
        return isFinance ? (chance(55) ? "analyst" : "analyst2") : "ops";
    }

    void review(const Request& request, PlannedOutcome planned, const Proposal& proposal, const Scene& scene) {
        if (planned == PlannedOutcome::Rejected) {
            const QString note = scene.mistake ? scene.mistake->why : "The evidence does not bear this out.";
            sign(request, {.decision = DecisionKind::Reject, .note = note});
        } else if (planned == PlannedOutcome::AskedForEvidence) {
            sign(request, {.decision = DecisionKind::RequestEvidence, .wanted = QStringList{"ledger_extract"}});
            later(upTo(10min), [this, request, proposal, scene] {
                Proposal fuller = proposal;
                fuller.evidence.items.push_back({"ledger_extract", "EXT-" + randomHex(2), {}, m_write->now});
                const Preview fetched = fetch(scene, {fuller.action.tool, fuller.params}, fuller.evidence);
                const auto revised = apply(request.id, command::Revise{historyAgent, 1, fuller, fetched});
                later(upTo(30min) + 3min, [this, revised, scene] { approve(revised, scene); });
            });
        } else if (planned == PlannedOutcome::Edited) {
            const EditBody edit = editOf(request.binding(), scene);
            const Preview fetched = fetch(scene, {request.binding().tool, edit.params}, request.card().evidence);
            approve(apply(request.id, command::Edit{reviewerOf(request), edit, fetched}), scene);
        } else {
            approve(request, scene);
        }
    }

    EditBody editOf(const Binding& binding, const Scene& scene) {
        EditBody edit{1, binding.params, "Only a part is owed."};
        if (scene.mistake && !scene.mistake->corrected.isEmpty()) {
            for (const QString& name : scene.mistake->corrected.keys()) {
                edit.params[name] = scene.mistake->corrected[name];
            }
            edit.note = scene.mistake->why;
        } else if (chance(60)) {
            edit.params["amount"] = QString::number(binding.impact.amount.value().approximate() / 2, 'f', 0);
        } else {
            edit.params["notify_customer"] = false;
            edit.note = "Support has told the customer already.";
        }
        edit.params = m_policies.knownTool(binding.schemaRef)->schema.normalised(edit.params).toObject();
        return edit;
    }

    void approve(const std::optional<Request>& request, const Scene& scene) {
        if (!request) {
            return;
        }
        Statement statement{.decision = DecisionKind::Approve, .acknowledged = overriddenChecks(request->card())};
        if (statement.acknowledged) {
            statement.note = "I have checked this against the records, and it is right.";
        }
        const auto decided = sign(*request, statement);
        if (decided && decided->state() == State::Pending) {
            later(upTo(80min) + 3min, [this, decided, scene] { approve(decided, scene); });
        } else if (decided) {
            later(decided->card().recallWindow + 1s, [this, decided, scene] { run(*decided, scene); });
        }
    }

    std::optional<Request> sign(const Request& request, Statement statement) {
        const QString name = reviewerOf(request);
        if (!m_keys.contains(name)) {
            credentials::addDevice(*m_write,
                                   {name, m_keys.emplace(name, SigningKey::generate()).first->second.publicKey()});
        }
        statement.jti = randomHex(16);
        statement.issuedAtSeconds = epochSeconds(m_write->now);
        statement.requestId = request.id;
        statement.version = request.current.number();
        statement.digest = request.current.digest();
        statement.reviewMs = (chance(8) ? 1500ms : 6s + upTo(150s)).count();
        if (statement.decision == DecisionKind::Approve && request.card().highImpact) {
            statement.challenge = randomHex(24);
            statement.confirmation = confirmationFor(request.current, request.approvals().size());
            credentials::addChallenge(*m_write, *statement.challenge, {name, {statement.digest}, m_write->now + 1min});
        }
        return apply(request.id, decisionBy(name, m_keys.at(name).sign(wire::object(statement)), *m_write));
    }

    void run(const Request& approved, const Scene& scene) {
        const Binding& binding = approved.binding();
        const Preview preview = fetch(scene, {binding.tool, binding.params}, approved.card().evidence);
        const auto started = apply(
            approved.id, command::Start{command::FreshPreview::of(approved, m_write->state().head.entry, preview)});
        const QString grant = started.value().status.run.value().grant;
        if (chance(2)) {
            apply(approved.id, command::Sent{.answer = command::Sent::Status::Declined,
                                             .detail = "The account is closed.",
                                             .grant = grant});
            apply(approved.id, command::Acknowledge{reviewerOf(approved)});
            return;
        }
        auto request = apply(approved.id, command::Sent{.answer = command::Sent::Status::Accepted,
                                                        .reference = "gen_" + randomHex(6),
                                                        .grant = grant});
        const auto read = [&] {
            request =
                apply(approved.id,
                      command::Read{
                          command::Read::Finding::Applied, preview.impact, {}, request.value().status.timeline.size()});
        };
        read();
        // The watch is sat out at once, since the sandbox would know nothing of this effect. That makes no entry.
        if (const auto watchUntil = request.value().status.run.value().watchUntil) {
            m_write->now = *watchUntil + 1s;
            read();
        }
        if (const auto reservedUntil = request.value().status.reservedUntil; reservedUntil && *reservedUntil < m_end) {
            later(*reservedUntil - m_write->now, [this, id = approved.id] { apply(id, command::Revalidate{}); });
        }
    }

    Instant m_end;
    Write* m_write = nullptr;
    Policies m_policies;
    QRandomGenerator m_dice{1};
    std::multimap<Instant, std::function<void()>> m_agenda;
    std::map<QString, SigningKey> m_keys;
};

} // namespace

void generateHistory(Engine& engine, const QString& tenant, int count, Instant now) {
    HistoryGenerator generator(count, now);
    while (engine.run(tenant, [&](Write& write) { return generator.playSome(write); })) {
    }
}

} // namespace keyturn::server
