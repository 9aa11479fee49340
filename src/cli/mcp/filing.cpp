#include "cli/mcp/filing.h"

#include "cli/mcp/persist.h"
#include "cli/mcp/read_log.h"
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
            {"action", QJsonObject{{"call_id", intent.callId},
                                   {"tool", tool.name},
                                   {"params_schema_ref", tool.schemaRef},
                                   {"params", listed}}},
            {"reason", wire::object(Reason{intent.arguments.reason})},
            {"evidence", wire::object(Evidence{items, intent.arguments.stated.missing})},
            {"risk", wire::object(risk)},
            {"rollback", wire::object(rollback)},
            {"dry_run", QJsonObject{{"status", "skipped"}}}};
}

bool isSameSource(const EvidenceItem& one, const EvidenceItem& other) {
    return one.sourceType == other.sourceType && one.name() == other.name() && one.seenByGateway == other.seenByGateway;
}

bool addsTo(const Card& card, const QList<EvidenceItem>& items) {
    return std::ranges::any_of(items, [&](const EvidenceItem& item) {
        return std::ranges::none_of(card.evidence.items, [&](const EvidenceItem& shown) {
            // A stated item's time is only that of the call, so it says nothing new.
            return isSameSource(item, shown) &&
                   (item.seenByGateway ? item.retrievedAt == shown.retrievedAt
                                       : masked(item.excerpt.value_or(QString())) == shown.excerpt.value_or(QString()));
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

using SendEvidence = std::function<void(const QList<EvidenceItem>&, client::Then<RequestView>)>;

void sendWithEvidence(const QList<EvidenceItem>& items, const SendEvidence& send,
                      const client::Then<RequestView>& then) {
    const auto done = [=](const Result<RequestView>& request) {
        const QList<EvidenceItem> kept = request ? items : withoutRefusedReads(items, request.error());
        kept.size() < items.size() ? sendWithEvidence(kept, send, then) : then.done(request);
    };
    persist<RequestView>({then.owner, done}, Retry::WhenBusy, [=](auto attempt) { send(items, std::move(attempt)); });
}

void fileAfter(client::Api& api, const Intent& intent, const QString& earlierId,
               const client::Then<RequestView>& then) {
    // Two gateways that file the same call at once get one request.
    const QString key = intent.callId + '/' + (earlierId.isEmpty() ? "first" : earlierId);
    const auto send = [&api, intent, key](const QList<EvidenceItem>& items, client::Then<RequestView> attempt) {
        api.submit(canonicalJson(proposalFor(intent, intent.arguments.upstream, items)), key, client::Commit::Yes,
                   std::move(attempt));
    };
    // Once retention has erased an earlier call's card, no search finds it, and its key is still taken.
    const auto passErased = [&api, intent, then](const Result<RequestView>& request) {
        request&& isErased(request->open(), request->timeline) ? fileAfter(api, intent, request->id, then)
                                                               : then.done(request);
    };
    sendWithEvidence(intent.arguments.stated.items + intent.reads, send, {then.owner, passErased});
}

void addEvidence(client::Api& api, const Intent& intent, const Version& version,
                 const client::Then<RequestView>& then) {
    const QList<EvidenceItem> given = intent.arguments.stated.items + intent.reads;
    QList<EvidenceItem> earlier = version.card().evidence.items;
    earlier.removeIf([&](const EvidenceItem& shown) {
        return shown.sourceType == "none" ||
               std::ranges::any_of(given, [&](const EvidenceItem& item) { return isSameSource(item, shown); });
    });
    const auto send = [&api, intent, version](const QList<EvidenceItem>& items, client::Then<RequestView> attempt) {
        // The version's parameters, not the call's: more evidence must not undo a reviewer's edit.
        api.revise(version.binding().requestId,
                   {version.number(), proposalFor(intent, version.binding().params, items)}, std::move(attempt));
    };
    sendWithEvidence((given + earlier).mid(0, mostEvidenceItems), send, then);
}

void continueFrom(client::Api& api, const Intent& intent, const Recollection& recollection, const RequestView& last,
                  const client::Then<RequestView>& then) {
    const Version version = last.open();
    const bool isRemembered = recollection.requestId == last.id;
    const bool isTold = isRemembered && recollection.heard == Heard::Ending;
    const bool hasNewReason = masked(intent.arguments.reason) != version.card().reason.summary;
    if (last.state == State::NeedsEvidence && version.intact()) {
        const bool isOwed = isRemembered && recollection.heard == Heard::Nothing;
        // An agent that has not heard the demand has not answered it, whatever else it read meanwhile.
        const bool answers = addsTo(version.card(), intent.arguments.stated.items) ||
                             (!isOwed && (hasNewReason || addsTo(version.card(), intent.reads) ||
                                          intent.arguments.stated.missing != version.card().evidence.missing));
        answers ? addEvidence(api, intent, version, then) : then.done(last);
        return;
    }
    // After a restart nothing says what the agent has heard. A refusal is repeated unless the reason is new.
    const bool repeatsRefused = isOneOf(last.state, State::Rejected, State::Recalled) && !hasNewReason;
    const bool joins =
        last.state == State::Unknown || (!isTold && (isOpen(last.state) || isRemembered || repeatsRefused));
    joins ? then.done(last) : fileAfter(api, intent, last.id, then);
}

} // namespace

void joinOrFile(client::Api& api, const Intent& intent, const Recollection& recollection,
                const client::Then<RequestView>& then) {
    const auto found = [&api, intent, recollection, then](const Result<RequestPage>& page) {
        if (!page) {
            then.done(page.error());
            return;
        }
        const auto last = std::ranges::find_if(
            page->items, [&](const RequestView& request) { return request.sealed.card["call_id"] == intent.callId; });
        last == page->items.end() ? fileAfter(api, intent, {}, then)
                                  : continueFrom(api, intent, recollection, *last, then);
    };
    const Search search{.text = intent.callId, .tool = intent.tool.name};
    persist<RequestPage>({then.owner, found}, Retry::WhenBusy,
                         [&api, search](auto attempt) { api.search(search, {}, std::move(attempt)); });
}

void logRefusal(client::Api& api, const QString& tool, const client::Then<RequestView>& then) {
    // No version can be named like this, so nothing is filed even if the tool has just been allowed.
    const Intent intent{.callId = "mcp-refused",
                        .tool = {.name = tool, .schemaRef = tool + "@?"},
                        .arguments = {.reason = "The agent called a tool that the MCP gateway does not offer."}};
    api.submit(canonicalJson(proposalFor(intent, {}, {})), {}, client::Commit::Yes, then);
}

} // namespace keyturn::mcp
