#include "simulation/checker.h"

#include "simulation/promises.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace keyturn::simulation {
namespace {

QString statementDigest(const QString& statement) {
    const QByteArray payload =
        QByteArray::fromBase64(statement.section('.', 1, 1).toLatin1(), QByteArray::Base64UrlEncoding);
    return QString::fromLatin1(QCryptographicHash::hash(payload, QCryptographicHash::Sha256).toHex());
}

QJsonValue jsonIn(const QVariant& column) {
    return QJsonDocument::fromJson(column.toByteArray()).object();
}

QList<Place> placesOf(const QJsonArray& steps) {
    QList<Place> places;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        places += QList<Place>(steps[index]["count"].toInt(), {index, steps[index]["roles"][0].toString()});
    }
    return places;
}

void requireKept(bool holds, const QString& otherwise) {
    if (!holds) {
        throw Violation("Promise 7: " + otherwise + '.');
    }
}

} // namespace

void Checker::intends(const Intent& intent) {
    m_intents[intent.params["memo"].toString()] = intent;
}

void Checker::signs(const QString& statement, const Signature& signature) {
    m_signatures[statementDigest(statement)] = signature;
}

void Checker::reports(const QString& id, const QString& executor, RunResult result) {
    if (Story& story = storyOf(id); story.claimant == executor) {
        story.reports << result;
        if (story.state == State::Unknown && story.toldOfEffect && result == RunResult::Failed) {
            m_journal.reach("an executor denies what a read found");
        }
    }
}

void Checker::previewed(const ToolCall& call, const Consequences& consequences) {
    followLog();
    m_glimpses[call.tool + call.params["memo"].toString()].push_back({consequences, lastEntry()});
}

void Checker::sent(const server::Execution& execution) {
    const QString& key = execution.idempotencyKey;
    const ToolCall& call = execution.call;
    Story& story = storyOf(key);
    story.require(++story.sends <= story.leases, 3, "is sent with no lease committed for this send");
    story.require(key == story.id + "-v" + QString::number(story.versions.size()), 3, "is sent under another key");
    story.require(call.tool == story.tool && call.params == story.shown().params, 1,
                  "is sent with other parameters than were approved");
    story.require(m_company.usesExecutors() ||
                      story.shown().consequences ==
                          Consequences::in(execution.approvedDiff, wire::encode(execution.binding.impact)),
                  2, "is sent with another dry run than was approved");
    story.require(!story.resolved, 3, "is sent after a person resolved it");
}

void Checker::declined(const QString& key) {
    Story& story = storyOf(key);
    story.declined = story.declined || story.leases == 1;
}

void Checker::sentInVain(const QString& key) {
    storyOf(key).sentInVain = true;
}

void Checker::deferred(const QString& key) {
    storyOf(key).deferred = true;
}

void Checker::tookEffect(const QString& key, const std::optional<Consequences>& consequences) {
    Story& story = storyOf(key);
    story.require(!consequences || consequences == story.shown().consequences, 2,
                  "had other consequences than its card showed");
    story.require(story.startedAt.has_value(), 3, "took effect after the server had said that nothing was sent");
    story.require(++story.effects == 1, 3, "took effect twice");
}

void Checker::read(const QString& key, const Reading& reading) {
    // One before the start only looks whether the key is known.
    if (Story& story = storyOf(key); story.startedAt) {
        story.lastReading = reading;
        if (reading.finding != Finding::NoAnswer) {
            story.lastFinding = reading.finding;
        }
    }
}

void Checker::acknowledged(const QString& id, const Command& command) {
    followLog();
    if (const auto* filing = std::get_if<command::File>(&command)) {
        requireKept(story(id).memo() == filing->proposal.params["memo"].toString(),
                    "a filing was answered with another's request");
    } else if (const auto* decision = std::get_if<command::Decide>(&command)) {
        story(id).require(m_loggedStatements.contains(statementDigest(decision->statement)), 7,
                          "has no entry for an acknowledged decision");
    } else if (std::holds_alternative<command::Withdraw>(command)) {
        story(id).require(story(id).state == State::Withdrawn, 7, "has no entry for an acknowledged withdrawal");
    } else if (const auto* edit = std::get_if<command::Edit>(&command)) {
        story(id).require(story(id).shown().params == edit->body.params, 7, "lacks an acknowledged edit");
    }
}

void Checker::granted(const QString& id, const command::Claim& claim, const QString& grant) {
    Story& story = storyOf(id);
    story.require(story.claimant == claim.executor, 3, "gave its grant to an executor that the log does not name");
    story.require(story.grant.isEmpty() || story.grant == grant, 3, "gave a second grant");
    story.require(claim.call.params == story.shown().params, 1, "gave a grant for other parameters");
    story.grant = grant;
}

void Checker::heeded(const Story& before) {
    Story& story = storyOf(before.id);
    checkReadingWasHeeded(before, story);
    const Reading reading = story.lastReading.value();
    if (before.cause == Cause::Resolved && !before.toldOfMismatch && reading.amount == Reading::Amount::Wrong) {
        m_journal.reach("a read contradicts a resolution");
    }
    if (reading.finding != Finding::NoAnswer) {
        story.toldOfEffect = isOneOf(reading.finding, Finding::Applied, Finding::Pending);
    }
    story.toldOfMismatch = story.toldOfMismatch || reading.amount == Reading::Amount::Wrong;
}

void Checker::followLog() {
    for (const auto& row : m_scope.db.query("SELECT body FROM entries WHERE tenant = ? AND number > ? ORDER BY number",
                                            {tenant, lastEntry()})) {
        const QJsonValue json = jsonIn(row[0]);
        m_entries << row[0].toByteArray();
        requireKept(json["number"].toInteger() == lastEntry(), "the log lacks entry " + QString::number(lastEntry()));
        follow(wire::decode<Event>(json).value());
    }
}

void Checker::compareStore() {
    followLog();
    const auto rows = m_scope.db.query(
        "SELECT id, state, version, due_at, (SELECT COUNT(*) FROM decisions WHERE tenant = r.tenant AND "
        "request_id = r.id) FROM requests r WHERE tenant = ?",
        {tenant});
    requireKept(rows.size() == m_stories.size(), "the store and the log differ in their number of requests");
    for (const auto& row : rows) {
        const Story& logged = story(row[0].toString());
        logged.require(row[1] == nameOf(logged.state), 7,
                       "is " + row[1].toString() + " in the store and " + nameOf(logged.state) + " in the log");
        logged.require(row[2].toInt() == logged.versions.size() && row[4].toInt() == logged.decisions, 7,
                       "has other versions or decisions in the store than in the log");
        const bool needsServer =
            isOneOf(logged.state, State::Pending, State::NeedsEvidence, State::Approved, State::Executing) ||
            (logged.holdsTarget() && m_company.hasConnector());
        logged.require(!needsServer || !row[3].isNull(), 7, "is open, and the server will never look at it again");
    }
}

void Checker::rereadLog() {
    QByteArrayList stored;
    for (const auto& row : m_scope.db.query("SELECT body FROM entries WHERE tenant = ? ORDER BY number", {tenant})) {
        stored << row[0].toByteArray();
    }
    requireKept(stored == m_entries, "an entry has gone or changed");
}

qsizetype Checker::indexOf(const QString& id) const {
    const auto found = std::ranges::find(m_stories, id, &Story::id);
    requireKept(found != m_stories.end(), "a request has no entry for its filing");
    return found - m_stories.begin();
}

Story& Checker::storyOf(const QString& idOrKey) {
    followLog();
    return m_stories[indexOf(idOrKey.section('-', 0, 0))];
}

Shown Checker::loadVersion(const Event& entry) const {
    const auto row = m_scope.db.first(
        "SELECT digest, binding, card FROM versions WHERE tenant = ? AND request_id = ? AND number = ?",
        {tenant, entry.requestId.value(), entry.version.value()});
    requireKept(row && row->at(0) == entry.digest.value(), "an entry names a version that is not in the store");
    const QJsonValue binding = jsonIn(row->at(1));
    const QJsonValue card = jsonIn(row->at(2));
    if (card["tier_reasons"][0]["rule"] == nameOf(TierRule::CeilingUsedUp)) {
        m_journal.reach("a ceiling is used up");
    }
    const QJsonValue diff = card["dry_run"]["diff"];
    return {row->at(0).toString(), binding["params"].toObject(), fromName<Tier>(binding["tier"].toString()).value(),
            diff.isObject() ? std::optional(Consequences::in(diff, binding["impact"])) : std::nullopt,
            placesOf(binding["steps"].toArray())};
}

void Checker::follow(const Event& entry) {
    if (entry.kind == EventKind::AlarmRaised) {
        throw AlarmRaised();
    }
    if (entry.refusal) {
        m_journal.reach(nameOf(entry.kind) + ": " + nameOf(*entry.refusal));
    }
    if (!entry.state) {
        return;
    }
    if (entry.kind == EventKind::Filed) {
        followFiling(entry);
    }
    Story& story = m_stories[indexOf(entry.requestId.value())];
    m_journal.lines << "  " + story.label + ' ' + nameOf(entry.kind) + " by " + entry.actor;
    m_journal.reach(nameOf(*entry.state) + (entry.cause ? ": " + nameOf(*entry.cause) : QString()));
    if (story.state == State::Executing &&
        (isUnstarted(*entry.state) || entry.cause == Cause::RecordsKeptChanging || entry.cause == Cause::NowRefused)) {
        followSendInVain(story);
    }
    checkTransition(story, *entry.state, entry.decision == DecisionKind::Retract, entry.kind == EventKind::NewVersion);
    if (story.startedAt) {
        checkOutcome(story, entry);
    }
    if (entry.kind == EventKind::NewVersion) {
        followNewVersion(story, entry);
    } else if (entry.kind == EventKind::Decided) {
        followDecision(story, entry);
    } else if (isOneOf(entry.comment, CommentKind::Held, CommentKind::Released)) {
        story.isOnHold = entry.comment == CommentKind::Held;
    } else if (entry.kind == EventKind::SentAgain) {
        checkSendingAgain(story, m_company, m_glimpses.value(story.tool + story.memo()));
        checkAuthority(story, m_stories, m_company);
        ++story.leases;
        story.lastLeaseEntry = lastEntry();
        m_journal.reach("sent again");
    } else if (entry.state == State::Executing && story.state != State::Executing) {
        followStart(story, entry);
    }
    const bool heldTarget = story.holdsTarget();
    story.state = *entry.state;
    story.cause = entry.cause;
    story.lastEntryInFlight = heldTarget || story.holdsTarget() ? lastEntry() : story.lastEntryInFlight;
    story.toldOfMismatch = entry.state != State::Verified && (story.toldOfMismatch || entry.cause == Cause::Mismatch);
}

void Checker::followSendInVain(Story& story) {
    story.require(story.sentInVain && story.leases == 1 && story.effects == 0, 3,
                  "counts as not sent, and may have run");
    story.sentInVain = false;
    story.state = State::Approved;
    story.startedAt.reset();
    story.sends = 0;
    story.leases = 0;
    // It changed nothing, so it makes no other request's dry run stale.
    story.lastEntryInFlight = 0;
    m_journal.reach("a send did nothing");
}

void Checker::followFiling(const Event& entry) {
    Story story{.id = entry.requestId.value(),
                .label = '#' + QString::number(m_stories.size() + 1),
                .tool = agents.contains(entry.actor) ? refundTool : undoTool,
                .filedAt = m_company.now,
                .policyChangesAtFiling = m_company.policyChanges,
                .state = entry.state.value(),
                .versions = {loadVersion(entry)},
                .shownAt = m_company.now};
    const Intent intent = m_intents.value(story.memo());
    story.intent = story.tool == refundTool ? intent : Intent{.onBehalfOf = intent.onBehalfOf};
    for (const Story& other : std::as_const(m_stories)) {
        const bool isVoid = story.tool == undoTool && isOneOf(other.state, State::Failed, State::Rejected,
                                                              State::Recalled, State::Withdrawn, State::Expired);
        story.require(other.tool != story.tool || other.memo() != story.memo() || isVoid, 3,
                      "is a second request for the call of " + other.label);
    }
    if (story.state != State::Pending) {
        checkAutomaticApproval(story, m_stories, m_company);
        story.notBefore = m_company.now;
        story.approvedEntry = lastEntry();
        story.underCeiling = m_company.terms.tier >= Tier::Review;
    }
    m_stories << story;
}

void Checker::followNewVersion(Story& story, const Event& entry) {
    const Shown next = loadVersion(entry);
    const QJsonObject& first = story.versions.first().params;
    story.require(next.tier >= story.shown().tier, 1, "has a lower tier in its new version");
    if (entry.occasion == Occasion::Edited &&
        (dollarsIn(next.params) > dollarsIn(first) + editTolerance || next.params["invoice"] != first["invoice"])) {
        story.editNeedsTwo = true;
    }
    story.require(entry.occasion != Occasion::Edited || next.places.isEmpty() ||
                      next.places.size() >= story.shown().places.size(),
                  1, "asks for fewer people after an edit");
    story.versions << next;
    story.shownAt = m_company.now;
    story.approvals.clear();
    story.underCeiling = false;
    m_journal.reach("new version: " + nameOf(entry.occasion.value()));
}

void Checker::followDecision(Story& story, const Event& entry) {
    const QString digest = entry.subject.value();
    const Signature signature = m_signatures.value(digest);
    story.require(signature.reviewer == entry.actor && signature.withOwnKey &&
                      signature.statement.requestId == story.id && signature.statement.decision == entry.decision,
                  1, "has a decision that " + entry.actor + " did not sign");
    story.require(entry.actor != outsider && !m_company.revoked.contains(entry.actor), 1,
                  "was decided by " + entry.actor + ", who is no reviewer");
    story.require(!m_loggedStatements.contains(digest), 3, "has one decision twice");
    m_loggedStatements << digest;
    ++story.decisions;
    story.resolved = story.resolved || entry.decision == DecisionKind::Resolve;
    if (entry.decision == DecisionKind::Retract) {
        followRetraction(story, entry.actor);
    } else if (entry.decision == DecisionKind::Approve) {
        followApproval(story, signature, entry);
    }
}

void Checker::followApproval(Story& story, Signature approval, const Event& entry) {
    story.require(m_company.now <= story.filedAt + decideWithin, 1, "was approved after its time to decide");
    if (entry.standsInFor) {
        const auto delegation = std::ranges::find_if(m_company.delegations, [&](const Delegation& one) {
            return one.from == entry.standsInFor && one.to == entry.actor && m_company.now <= one.until;
        });
        story.require(delegation != m_company.delegations.end(), 1,
                      "was approved for " + *entry.standsInFor + " with no delegation");
        approval.delegation = *delegation;
    }
    approval.at = m_company.now;
    checkPlace(story, approval);
    const Place place = story.shown().places.value(story.approvals.size());
    if (place.role == "clerk" && leads.contains(approval.principal())) {
        m_journal.reach("a lead signs an overdue step");
    }
    approval.step = place.step;
    story.approvals << approval;
    story.notBefore = m_company.now + m_company.terms.recallWindow;
    story.approvedEntry = lastEntry();
}

void Checker::followRetraction(Story& story, const QString& reviewer) {
    const auto own = std::ranges::find(story.approvals, reviewer, &Signature::reviewer);
    story.require(own != story.approvals.end(), 1, "lost an approval that was not " + reviewer + "'s own");
    const qsizetype step = own->step;
    const qsizetype count = story.approvals.removeIf(
        [&](const Signature& approval) { return approval.reviewer == reviewer || approval.step > step; });
    m_journal.reach(count == 1 ? "an approval is taken back" : "a later step falls with an earlier one");
}

void Checker::followStart(Story& story, const Event& entry) {
    checkAuthority(story, m_stories, m_company);
    if (m_company.hasConnector()) {
        checkTarget(story, m_stories, m_glimpses.value(story.tool + story.memo()));
    }
    if (m_company.usesExecutors()) {
        story.require(executors.contains(entry.actor) && !m_company.revoked.contains(entry.actor), 1,
                      "was claimed by " + entry.actor + ", who is no executor");
        story.claimant = entry.actor;
    }
    story.startedAt = m_company.now;
    story.leases = 1;
    story.lastLeaseEntry = lastEntry();
    const bool owesItToCeiling = story.approvals.isEmpty() && m_company.terms.tier >= Tier::Review;
    if (owesItToCeiling && !story.underCeiling) {
        m_journal.reach("runs under a ceiling that came after its filing");
    }
    story.underCeiling = owesItToCeiling;
    m_journal.reach(story.tool + " ran as " + nameOf(story.shown().tier));
    if (!story.approvals.isEmpty() && story.approvals.last().step > 0) {
        m_journal.reach("runs after two steps");
    }
    if (std::ranges::any_of(story.approvals,
                            [](const Signature& approval) { return approval.delegation.has_value(); })) {
        m_journal.reach("runs on a stand-in's approval");
    }
}

} // namespace keyturn::simulation
