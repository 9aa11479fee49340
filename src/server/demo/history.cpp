#include "server/demo/history.h"

#include "core/crypto/digest.h"
#include "server/audit/log.h"
#include "server/demo/sandbox_tools.h"
#include "server/demo/scenario.h"
#include "server/store/accounts.h"

#include <QRandomGenerator>

namespace keyturn::server {
namespace {

enum class Fate { Approved, Edited, AskedForEvidence, Rejected, Expired };

SandboxPlan planOf(const QString& tool, const QJsonObject& params) {
    return planInSandbox({tool, params}, [](const QString&, const QString&) { return QJsonValue(); });
}

class Chronicle {
public:
    Chronicle(Review& review, int count, Instant now) : m_review(review) {
        // It ends a day ago, so that nothing in it looks like a part of what is filed today.
        const Duration spacing = (historyLength - 30h) / count;
        for (int number = 1; number <= count; ++number) {
            m_agenda.emplace(now - historyLength + (spacing * number), [this, number, count] { file(number, count); });
        }
    }

    /// False once all is done.
    bool playSome(Write& write) {
        constexpr int stepsACommit = 2000;
        m_write = &write;
        for (int steps = 0; steps < stepsACommit && !m_agenda.empty(); ++steps) {
            const auto step = m_agenda.extract(m_agenda.begin());
            write.now = step.key();
            step.mapped()();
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
        const Verdict verdict = m_review.apply(*m_write, id, command).verdict;
        return verdict.refusal ? std::nullopt : verdict.request;
    }

    Preview previewOf(const QString& tool, const QJsonObject& params) const {
        const SandboxPlan plan = planOf(tool, params);
        return readPreview(QJsonObject{{"status", "passed"}, {"diff", plan.diff()}, {"impact", plan.impact}},
                           m_write->now);
    }

    void file(int number, int count) {
        const auto proposal =
            readProposal(pastProposal(number, count, m_write->now), m_review.policies(m_write->scope));
        const auto request =
            proposal
                ? apply({},
                        command::File{historyAgent, *proposal, {}, previewOf(proposal->action.tool, proposal->params)})
                : std::nullopt;
        if (!request) {
            return;
        }
        const Fate fate = number == count ? Fate::Expired : drawFate(*request);
        if (request->state() == State::Approved) {
            later(1s, [this, request] { run(*request); });
        } else if (fate == Fate::Expired) {
            later(request->binding().expiresAt - m_write->now + 1s, [this, request, isLast = number == count] {
                apply(request->id, command::Settle{});
                if (!isLast) {
                    apply(request->id, command::Acknowledge{reviewerOf(*request)});
                }
            });
        } else {
            later(upTo(90min) + 3min, [this, request, fate, proposal] { review(*request, fate, *proposal); });
        }
    }

    Fate drawFate(const Request& request) {
        const int roll = m_dice.bounded(100);
        if (roll < 14) {
            return roll < 4 ? Fate::Expired : Fate::Rejected;
        }
        if (roll < 28) {
            return roll < 22 && request.binding().tool == "billing.refund" ? Fate::Edited : Fate::AskedForEvidence;
        }
        return Fate::Approved;
    }

    QString reviewerOf(const Request& request) {
        const bool isFinance = request.status.reviewerRoles.contains("finance");
        if (!request.approvals().isEmpty()) {
            return isFinance ? "controller" : "ops2";
        }
        return isFinance ? (chance(55) ? "analyst" : "analyst2") : "ops";
    }

    void review(const Request& request, Fate fate, const Proposal& proposal) {
        const Binding& binding = request.binding();
        if (fate == Fate::Rejected) {
            sign(request, {.decision = DecisionKind::Reject, .note = "The evidence does not bear this out."});
        } else if (fate == Fate::AskedForEvidence) {
            sign(request, {.decision = DecisionKind::RequestEvidence, .wanted = QStringList{"ledger_extract"}});
            later(upTo(10min), [this, request, proposal] {
                Proposal fuller = proposal;
                fuller.evidence.items.push_back({"ledger_extract", "EXT-" + randomHex(2), {}, m_write->now});
                const auto revised =
                    apply(request.id,
                          command::Revise{historyAgent, 1, fuller, previewOf(proposal.action.tool, proposal.params)});
                later(upTo(30min) + 3min, [this, revised] { approve(revised); });
            });
        } else if (fate == Fate::Edited) {
            QJsonObject params = binding.params;
            if (chance(75)) {
                params["amount"] = QString::number(binding.impact.amount.value().approximate() / 2, 'f', 0);
            } else {
                params["notify_customer"] = false;
            }
            const Policies policies = m_review.policies(m_write->scope);
            params = policies.knownTool(binding.schemaRef)->schema.normalised(params).toObject();
            approve(apply(request.id, command::Edit{reviewerOf(request),
                                                    {1, params, "Only a part is owed."},
                                                    previewOf(binding.tool, params)}));
        } else {
            approve(request);
        }
    }

    void approve(const std::optional<Request>& request) {
        const auto decided = request ? sign(*request, {.decision = DecisionKind::Approve}) : std::nullopt;
        if (decided && decided->state() == State::Pending) {
            later(upTo(80min) + 3min, [this, decided] { approve(decided); });
        } else if (decided) {
            later(decided->card().recallWindow + 1s, [this, decided] { run(*decided); });
        }
    }

    std::optional<Request> sign(const Request& request, Statement statement) {
        const QString name = reviewerOf(request);
        if (!m_keys.contains(name)) {
            store::addDeviceKey(m_write->scope,
                                {name, m_keys.emplace(name, SigningKey::generate()).first->second.publicKey()},
                                m_write->now);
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
            store::addChallenge(m_write->scope, *statement.challenge, {name, statement.digest, m_write->now + 1min});
        }
        return apply(request.id, command::Decide{name, m_keys.at(name).sign(wire::object(statement))});
    }

    void run(const Request& approved) {
        const Binding& binding = approved.binding();
        const Preview preview = previewOf(binding.tool, binding.params);
        const auto started =
            apply(approved.id, command::Start{{binding.version, audit::head(m_write->scope), preview}});
        const QString grant = started.value().status.run.value().grant;
        if (chance(2)) {
            apply(approved.id, command::Sent{.answer = command::Sent::Answer::Declined,
                                             .detail = "The account is closed.",
                                             .grant = grant});
            apply(approved.id, command::Acknowledge{reviewerOf(approved)});
            return;
        }
        auto request = apply(approved.id, command::Sent{.answer = command::Sent::Answer::Accepted,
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
    }

    Review& m_review;
    Write* m_write = nullptr;
    QRandomGenerator m_dice{1};
    std::multimap<Instant, std::function<void()>> m_agenda;
    std::map<QString, SigningKey> m_keys;
};

} // namespace

void generateHistory(Writer& writer, Review& review, const QString& tenant, int count, Instant now) {
    Chronicle chronicle(review, count, now);
    while (writer.run(tenant, [&](Write& write) { return chronicle.playSome(write); })) {
    }
}

} // namespace keyturn::server
