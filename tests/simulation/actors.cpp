#include "simulation/actors.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/rules/delegating.h"
#include "server/engine/controls.h"
#include "server/engine/credentials.h"

namespace keyturn::simulation {
namespace {

constexpr int slipPercent = 4;

Proposal proposalOf(const Intent& intent, Instant now) {
    static const QString schemaSha256 = digestOf(parseOwnJson(paramsSchema()));
    return {.context = {.onBehalfOf = intent.onBehalfOf, .taskExpiresAt = intent.taskExpiresAt},
            .action = {.callId = "call", .tool = refundTool, .schemaRef = refundTool + "@v1"},
            .reason = {"Charged twice."},
            .evidence = {.items = {{.sourceType = "ticket", .id = "T-1", .retrievedAt = now}},
                         .missing = intent.lacksEvidence ? QStringList{"receipt"} : QStringList()},
            .risk = {.tier = "auto", .recordsAffected = 1, .reversible = true},
            .rollback = {.plan = "Reverse it."},
            .params = intent.params,
            .schemaSha256 = schemaSha256};
}

QString somePerson(Stage& stage) {
    return stage.dice.chance(slipPercent) ? outsider : stage.dice.pick(clerks + leads);
}

QJsonObject changedParams(Stage& stage, const Story& story) {
    const QString invoice = stage.dice.chance(20) ? "INV-0" : story.invoice();
    const int change = stage.dice.pick({-3, editTolerance, editTolerance + 1, 500});
    return callParams(story.memo(), invoice, std::max(1, story.dollars() + change));
}

/// Gives a challenge for the statement's digest, unless the reviewer skips that or it is no longer fresh.
bool stepUp(Stage& stage, const QString& reviewer, Statement& statement) {
    if (stage.dice.chance(slipPercent * 2)) {
        return false;
    }
    const bool isFresh = !stage.dice.chance(slipPercent);
    statement.challenge = statement.jti;
    const Challenge challenge{reviewer, {statement.digest}, stage.company.now + (isFresh ? 2min : -1h)};
    stage.administer([&](server::Write& write) { server::credentials::addChallenge(write, statement.jti, challenge); });
    return isFresh;
}

} // namespace

void fileRefund(Stage& stage, const Demand& demand) {
    Dice& dice = stage.dice;
    const QString memo = "call-" + QString::number(stage.journal.steps);
    const QString invoice = "INV-" + QString::number(dice.below(demand.invoices));
    const Intent intent{.agent = dice.chance(85) ? agents.first() : agents.last(),
                        .params = callParams(memo, invoice, dice.pick(demand.amounts)),
                        .onBehalfOf = dice.chance(30) ? std::optional(clerks.first()) : std::nullopt,
                        .taskExpiresAt = dice.chance(10) ? std::optional(stage.company.now + 2min) : std::nullopt,
                        .lacksEvidence = dice.chance(slipPercent)};
    stage.checker.intends(intent);
    const Preview preview = stage.billing->preview({refundTool, intent.params});
    stage.send({}, command::File{intent.agent, proposalOf(intent, stage.company.now), memo, preview});
}

void revise(Stage& stage, Story story) {
    story.intent.params = changedParams(stage, story);
    const Preview preview = stage.billing->preview({story.tool, story.intent.params});
    stage.send(story.id, command::Revise{story.intent.agent, story.versions.size(),
                                         proposalOf(story.intent, stage.company.now), preview});
}

void withdraw(Stage& stage, const Story& story) {
    stage.send(story.id, command::Withdraw{story.intent.agent});
}

void decideOn(Stage& stage, const Story& story, DecisionKind kind) {
    Dice& dice = stage.dice;
    const int version = dice.chance(15) ? 1 + dice.below(story.versions.size()) : int(story.versions.size());
    const bool isOwnRetraction = kind == DecisionKind::Retract && !story.approvals.isEmpty() && dice.chance(80);
    Signature signature{.reviewer = isOwnRetraction ? dice.pick(story.approvals).reviewer : somePerson(stage),
                        .statement = {.jti = QString::number(stage.journal.steps),
                                      .issuedAtSeconds = epochSeconds(stage.company.now),
                                      .requestId = story.id,
                                      .version = version,
                                      .digest = story.versions[version - 1].digest,
                                      .decision = kind,
                                      .note = "Looked into it.",
                                      .result = dice.pick({RunResult::Succeeded, RunResult::Failed})},
                        .withOwnKey = !dice.chance(slipPercent)};
    const QList<Delegation>& delegations = stage.company.delegations;
    if (kind == DecisionKind::Approve && !delegations.isEmpty() && dice.chance(50)) {
        const Delegation delegation = dice.pick(delegations);
        signature.reviewer = dice.chance(slipPercent) ? signature.reviewer : delegation.to;
        signature.statement.standsInFor = dice.chance(70) ? std::optional(delegation.from) : std::nullopt;
    }
    signature.steppedUp = kind == DecisionKind::Approve && stepUp(stage, signature.reviewer, signature.statement);
    const QString colleague = signature.reviewer == leads.first() ? leads.last() : leads.first();
    const QString statement =
        Stage::keyOf(signature.withOwnKey ? signature.reviewer : colleague).sign(wire::object(signature.statement));
    stage.checker.signs(statement, signature);
    stage.send(story.id, stage.decision(signature.reviewer, statement));
}

void edit(Stage& stage, Story story) {
    const QJsonObject params = changedParams(stage, story);
    const Preview preview = stage.billing->preview({story.tool, params});
    stage.send(story.id, command::Edit{somePerson(stage), {story.versions.size(), params, "Corrected."}, preview});
}

void recheck(Stage& stage, Story story) {
    const Preview preview = stage.billing->preview({story.tool, story.shown().params});
    stage.send(story.id, command::Recheck{int(story.versions.size()), preview});
}

void holdOrRelease(Stage& stage, const Story& story) {
    stage.send(story.id, command::Discuss{somePerson(stage), story.isOnHold ? CommentKind::Released : CommentKind::Held,
                                          "Asking the customer."});
}

void undo(Stage& stage, const Story& story) {
    const Preview preview = stage.billing->preview({undoTool, story.shown().params});
    stage.send(story.id, command::Undo{somePerson(stage), {.id = story.id}, preview});
}

void claimAndRun(Stage& stage, Story story) {
    const ToolCall approved{story.tool, story.shown().params};
    command::Claim claim{stage.dice.pick(executors), approved, QString::number(stage.dice.below(2))};
    if (stage.dice.chance(slipPercent * 2)) {
        claim.call.params = callParams(story.memo(), story.invoice(), story.dollars() + 1);
    }
    if (story.state == State::Approved) {
        claim.fresh = command::FreshPreview::of(stage.request(story.id), stage.checker.lastEntry(), {});
        claim.fresh.preview = stage.billing->preview({approved});
    }
    const bool holdsGrant = !stage.checker.story(story.id).grant.isEmpty();
    const auto verdict = stage.send(story.id, claim);
    if (!verdict || verdict->refusal || holdsGrant) {
        return;
    }
    try {
        using SendStatus = command::Sent::Status;
        const SendStatus answer =
            stage.billing->execute({{claim.call}, {}, verdict->request.value().idempotencyKey()}).answer;
        if (answer != SendStatus::None) {
            report(stage, story, answer == SendStatus::Accepted ? RunResult::Succeeded : RunResult::Failed);
        }
    } catch (const Crash&) {
        stage.journal.reach("an executor dies with its grant");
    }
}

void report(Stage& stage, const Story& story, RunResult result) {
    const auto claimant = stage.checker.story(story.id).claimant;
    const QString executor = claimant && !stage.dice.chance(slipPercent) ? *claimant : stage.dice.pick(executors);
    stage.checker.reports(story.id, executor, result);
    stage.send(story.id, command::Report{executor, {result}});
}

void changePolicy(Stage& stage) {
    Dice& dice = stage.dice;
    Terms terms = stage.company.terms;
    // A policy that asks no one, or allows nothing, does not last.
    switch (isOneOf(terms.tier, Tier::Auto, Tier::Refuse) ? 0 : dice.below(11)) {
    case 0:
        terms.tier = terms.tier == Tier::Review ? dice.pick({Tier::Dual, Tier::Refuse}) : Tier::Review;
        break;
    case 1:
        terms.ceilingTotal = dice.pick<std::optional<int>>({std::nullopt, 25, 90});
        break;
    case 2:
        terms.stepUpAbove = dice.pick({50, 2000});
        break;
    case 3:
        terms.dualAbove = dice.pick({15, 50, 2000});
        break;
    case 4:
        terms.clerksLimit = dice.pick({50, 500});
        break;
    case 5:
        terms.dualNeedsLead = !terms.dualNeedsLead;
        break;
    case 6:
        terms.executeWithin = dice.pick<Duration>({10s, 2h});
        break;
    case 7:
    case 8:
        terms.leadsStepAbove = dice.pick<std::optional<int>>({std::nullopt, 50, 700});
        break;
    case 9:
        terms.clerksStandInForLeads = !terms.clerksStandInForLeads;
        break;
    default:
        terms.tier = Tier::Refuse;
    }
    stage.activate(terms);
}

void revokeSomeone(Stage& stage, const Story& story) {
    QStringList concerned{stage.dice.pick(agents + executors)};
    for (const Signature& approval : story.approvals) {
        concerned << approval.reviewer << approval.principal();
    }
    const QString name = stage.dice.pick(concerned);
    stage.administer([&](server::Write& write) { server::controls::revokeAccount(write, name, systemActor); });
    stage.company.revoked << name;
    stage.journal.lines << "  " + name + " is revoked";
}

void delegateOrEnd(Stage& stage) {
    Dice& dice = stage.dice;
    QList<Delegation>& standing = stage.company.delegations;
    if (standing.size() > dice.below(4)) {
        const Delegation ended = standing.takeAt(dice.below(standing.size()));
        stage.administer([&](server::Write& write) {
            server::controls::endDelegations(write, ended.from,
                                             [&](const Delegation& one) { return one.id == ended.id; });
        });
        stage.journal.lines << "  " + ended.to + " no longer stands in for " + ended.from;
        return;
    }
    const QString principal = dice.pick(clerks + leads + leads);
    const DelegationBody body{dice.pick(clerks + leads), stage.company.now + dice.pick<Duration>({20s, 12h, 12h})};
    const auto isSame = [&](const Delegation& one) { return one.from == principal && one.to == body.to; };
    if (std::ranges::any_of(standing, isSame)) {
        return;
    }
    stage.administer([&](server::Write& write) {
        if (const auto delegation = planDelegation(write.account(principal).value(), body, write.context())) {
            server::controls::delegate(write, *delegation);
            standing << *delegation;
            stage.journal.lines << "  " + body.to + " stands in for " + principal;
        }
    });
}

void freezeOrThaw(Stage& stage) {
    if (const auto standing = std::exchange(stage.company.freeze, std::nullopt)) {
        stage.administer([&](server::Write& write) { server::controls::thaw(write, *standing); });
        return;
    }
    const Freeze freeze = stage.dice.pick<Freeze>(
        {{FreezeScope::Everything}, {FreezeScope::Tool, refundTool}, {FreezeScope::Agent, agents.first()}});
    stage.administer([&](server::Write& write) { server::controls::freeze(write, freeze); });
    stage.company.freeze = freeze;
}

} // namespace keyturn::simulation
