#include "cli/mcp/filing.h"

#include "cli/mcp/earlier_requests.h"
#include "cli/mcp/read_log.h"
#include "cli/mcp/retry.h"
#include "cli/mcp/rpc.h"
#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/text/masking.h"

namespace keyturn::mcp {
namespace {

constexpr qsizetype mostEvidenceItems = 200;

QJsonObject proposalFor(const Intent& intent, const QJsonObject& params, QList<EvidenceItem> items) {
    const ToolInfo& tool = intent.tool;
    QJsonArray listed;
    for (auto param = params.begin(); param != params.end(); ++param) {
        listed.append(QJsonObject{{"name", param.key()}, {"value", param.value()}});
    }
    if (items.isEmpty()) {
        items.push_back({.sourceType = "none",
                         .id = "no-evidence",
                         .retrievedAt = systemTime(),
                         .excerpt = "The agent gave no evidence, and the gateway has no recent read to attach."});
    }
    const QString system = clipped(intent.system.simplified(), limits::identifierCharacters);
    const Risk risk{nameOf(tool.tier), 1, {system.isEmpty() ? "mcp" : system}, tool.reversible};
    const Rollback rollback{.plan = tool.reversible
                                        ? "Policy calls this tool reversible. The gateway knows of no steps to undo it."
                                        : "None. Policy does not call this tool reversible.",
                            .tested = tool.rollbackTested,
                            .owner = "not named"};
    return {{"schema_version", 1},
            {"action", QJsonObject{{"call_id", intent.callId.toString()},
                                   {"tool", tool.name},
                                   {"params_schema_ref", tool.schemaRef},
                                   {"params", listed}}},
            {"reason", wire::object(Reason{intent.arguments.reason})},
            {"evidence", wire::object(Evidence{items, intent.arguments.stated.missing})},
            {"risk", wire::object(risk)},
            {"rollback", wire::object(rollback)},
            {"dry_run", QJsonObject{{"status", "skipped"}}}};
}

/// The card holds free text as the server masked it, perhaps under an earlier policy with fewer patterns.
bool isSameText(const Intent& intent, const QString& given, const QString& shown) {
    const QString asMasked = masked(given, intent.maskPatterns);
    return asMasked == shown || asMasked == masked(shown, intent.maskPatterns);
}

bool isSameSource(const Intent& intent, const EvidenceItem& given, const EvidenceItem& shown) {
    // The server does not apply the policy's own patterns to an id.
    const bool hasSameName =
        given.id ? masked(*given.id) == shown.name() : isSameText(intent, given.name(), shown.name());
    return hasSameName && given.sourceType == shown.sourceType && given.seenByGateway == shown.seenByGateway;
}

bool addsTo(const Card& card, const Intent& intent, const QList<EvidenceItem>& items) {
    return std::ranges::any_of(items, [&](const EvidenceItem& item) {
        return std::ranges::none_of(card.evidence.items, [&](const EvidenceItem& shown) {
            // A stated item's time is only that of the call, so it says nothing new.
            return isSameSource(intent, item, shown) &&
                   (item.seenByGateway
                        ? item.retrievedAt == shown.retrievedAt
                        : isSameText(intent, item.excerpt.value_or(QString()), shown.excerpt.value_or(QString())));
        });
    });
}

/// The items without the gateway's reads that policy calls too old. The agent could not take those out itself.
QList<EvidenceItem> withoutRefusedReads(const QList<EvidenceItem>& items, const Problem& problem) {
    QList<EvidenceItem> kept;
    for (qsizetype index = 0; index < items.size(); ++index) {
        const QString pointer = QString("/evidence/items/%1/retrieved_at").arg(index);
        if (!items[index].seenByGateway || std::ranges::none_of(problem.errors, [&](const FieldError& error) {
                return error.pointer.endsWith(pointer);
            })) {
            kept.append(items[index]);
        }
    }
    return kept;
}

using SendEvidence = std::function<void(const QList<EvidenceItem>&, client::Callback<RequestView>)>;

void sendWithEvidence(const QList<EvidenceItem>& items, const SendEvidence& send,
                      const client::Callback<RequestView>& then) {
    const auto done = [=](const Result<RequestView>& request) {
        const QList<EvidenceItem> kept = request ? items : withoutRefusedReads(items, request.error());
        kept.size() < items.size() ? sendWithEvidence(kept, send, then) : then.done(request);
    };
    retry<RequestView>({then.owner, done}, RetryPolicy::WhenBusy,
                       [=](auto attempt) { send(items, std::move(attempt)); });
}

void fileAfter(client::Api& api, const Intent& intent, const QString& earlierId,
               const client::Callback<RequestView>& then) {
    // Two gateways that file the same call at once get one request.
    const QString key = intent.callId.toString() + '/' + (earlierId.isEmpty() ? "first" : earlierId);
    const auto send = [&api, intent, key](const QList<EvidenceItem>& items, client::Callback<RequestView> attempt) {
        api.submit(canonicalJson(proposalFor(intent, intent.arguments.upstream, items)), key, client::Commit::Yes,
                   std::move(attempt));
    };
    // Once retention has erased an earlier call's card, no search finds it, and its key is still taken.
    const auto passErased = [&api, intent, then](const Result<RequestView>& request) {
        request&& isErased(request->open(Reader::Program), request->timeline)
            ? fileAfter(api, intent, request->id, then)
            : then.done(request);
    };
    sendWithEvidence(intent.arguments.stated.items + intent.reads, send, {then.owner, passErased});
}

void addEvidence(client::Api& api, const Intent& intent, const Version& version,
                 const client::Callback<RequestView>& then) {
    const QList<EvidenceItem> given = intent.arguments.stated.items + intent.reads;
    QList<EvidenceItem> earlier = version.card().evidence.items;
    earlier.removeIf([&](const EvidenceItem& shown) {
        return shown.sourceType == "none" ||
               std::ranges::any_of(given, [&](const EvidenceItem& item) { return isSameSource(intent, item, shown); });
    });
    const auto send = [&api, intent, version](const QList<EvidenceItem>& items, client::Callback<RequestView> attempt) {
        // The version's parameters, not the call's: more evidence must not undo a reviewer's edit.
        api.revise(version.binding().requestId,
                   {version.number(), proposalFor(intent, version.binding().params, items)}, std::move(attempt));
    };
    sendWithEvidence((given + earlier).mid(0, mostEvidenceItems), send, then);
}

void continueFrom(client::Api& api, const Intent& intent, const KnownFiling& recollection, const RequestView& last,
                  const client::Callback<RequestView>& then) {
    const Version version = last.open(Reader::Program);
    const bool isRemembered = recollection.requestId == last.id;
    const bool isTold = isRemembered && recollection.heard == ToldAgent::Ending;
    const bool hasNewReason = !isSameText(intent, intent.arguments.reason, version.card().reason.summary);
    if (last.state == State::NeedsEvidence && version.intact()) {
        const bool isOwed = isRemembered && recollection.heard == ToldAgent::Nothing;
        const bool missesTheSame = std::ranges::equal(
            intent.arguments.stated.missing, version.card().evidence.missing,
            [&](const QString& given, const QString& shown) { return isSameText(intent, given, shown); });
        // An agent that has not heard the demand has not answered it, whatever else it read meanwhile.
        const bool answers =
            addsTo(version.card(), intent, intent.arguments.stated.items) ||
            (!isOwed && (hasNewReason || addsTo(version.card(), intent, intent.reads) || !missesTheSame));
        answers ? addEvidence(api, intent, version, then) : then.done(last);
        return;
    }
    // After a restart nothing says what the agent has heard. A refusal is repeated unless the reason is new.
    const bool repeatsRefused = isOneOf(last.state, State::Rejected, State::Recalled) && !hasNewReason;
    const bool joins =
        last.state == State::Unknown || (!isTold && (isOpen(last.state) || isRemembered || repeatsRefused));
    joins ? then.done(last) : fileAfter(api, intent, last.id, then);
}

/// The gateway cannot tell whether another environment is another system, so a call that may have run there stops
/// this one. If it turns out to have run, the agent is told once before the call is filed again.
std::optional<RequestView> blockingRequest(const EarlierRequests& earlier, const KnownFiling& recollection) {
    if (earlier.own && isInFlight(earlier.own->state)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(earlier.others, [&](const RequestView& other) {
        return isInFlight(other.state) || (hasRun(other.state) && other.id == recollection.blockingRequestId);
    });
    return found == earlier.others.end() ? std::nullopt : std::optional(*found);
}

void logRequestsNotJoined(const QList<RequestView>& others) {
    for (const RequestView& other : others) {
        if (isUnstarted(other.state)) {
            logLine("The open request " + other.id +
                    " is for the same call from another environment, so it is not joined. "
                    "If both are one system, give the gateways the same --name.");
        }
    }
}

} // namespace

void joinOrFile(client::Api& api, const Intent& intent, const KnownFiling& recollection,
                const client::Callback<RequestView>& then) {
    const auto found = [&api, intent, recollection, then](const Result<EarlierRequests>& earlier) {
        if (!earlier) {
            then.done(earlier.error());
        } else if (const auto blocking = blockingRequest(*earlier, recollection)) {
            then.done(*blocking);
        } else if (earlier->own) {
            continueFrom(api, intent, recollection, *earlier->own, then);
        } else {
            logRequestsNotJoined(earlier->others);
            fileAfter(api, intent, {}, then);
        }
    };
    findEarlierRequests(api, intent, {then.owner, found});
}

void logRefusal(client::Api& api, const QString& tool, const client::Callback<RequestView>& then) {
    // No version can be named like this, so nothing is filed even if the tool has just been allowed.
    const Intent intent{.callId = {"tool", "refused"},
                        .tool = {.name = tool, .schemaRef = tool + "@?"},
                        .arguments = {.reason = "The agent called a tool that the MCP gateway does not offer."}};
    api.submit(canonicalJson(proposalFor(intent, {}, {})), {}, client::Commit::Yes, then);
}

} // namespace keyturn::mcp
