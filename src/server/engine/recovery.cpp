#include "server/engine/recovery.h"

#include "core/rules/related.h"
#include "core/text/visible.h"
#include "server/engine/applying.h"
#include "server/engine/controls.h"
#include "server/store/columns.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"

namespace keyturn::server {
namespace {

/// A person must find out what happened. It has no connector, so nothing is ever sent for it.
void markUnknown(Write& write, const store::RawRequest& raw) {
    store::RequestRow row = *raw.stored.row;
    Event event{.kind = EventKind::StateChanged,
                .at = write.now,
                .actor = consoleActor,
                .version = row.version,
                .state = State::Unknown,
                .cause = Cause::Tampered};
    const Status stored = fromColumn<Status>(raw.stored.status).value_or(Status());
    const Request request{row.id,
                          raw.openVersion(),
                          {},
                          {.state = State::Unknown,
                           .cause = Cause::Tampered,
                           .filedAt = row.filedAt,
                           .tool = row.tool,
                           .agent = row.agent,
                           .reviewerRoles = row.reviewerRoles,
                           .fingerprint = stored.fingerprint,
                           .verbatimPrint = stored.verbatimPrint,
                           .filingKey = stored.filingKey,
                           .run = Run{.startedAt = write.now, .sends = 0, .maySendAgain = false},
                           .timeline = {event}}};
    event.requestId = row.id;
    event.digest = row.digest;
    write.append(event);
    row.comparison = comparisonDataOf(request);
    row.subjects = store::SubjectList().with(subjectsOf(request.current, request.status));
    store::removeSubjects(write.scope(), row.id);
    store::resetFixedColumns(write.scope(), row, request.status);
    saveChanged(write, row, request);
}

} // namespace

RecoveryReport repairRows(Write& write) {
    RecoveryReport report;
    QList<store::ForgedRow> forged;
    store::Directory::load(write.scope(), forged);
    for (const store::ForgedRow& row : std::as_const(forged)) {
        write.removeForged(row);
        report << "Removed a row that Keyturn did not write. " + row.describe();
    }
    if (!forged.isEmpty()) {
        report << "If a real account was among those, add it again with user add or agent add.";
    }
    store::forEachRow(write.scope(), [&](const store::StoredRow& stored) {
        const auto raw =
            !stored.isGenuine || stored.claimsToBeLive ? store::request(write.scope(), stored.row->id) : std::nullopt;
        const auto request = raw && raw->isGenuine() ? raw->decode() : std::nullopt;
        if (raw && !(request && (request->hasWholeVersion() || stored.row->isLeftToPeople()))) {
            markUnknown(write, *raw);
            report << "The request " + visible(stored.row->id) + " was damaged. Its outcome is now unknown.";
        }
    });
    return report;
}

void distrustThePast(Write& write) {
    write.noteRestore();
    // Sign-ins, invitations and delegations that ended later must not come back.
    write.removeIf<store::InvitationRow>([](const store::InvitationRow&) { return true; });
    write.removeIf<store::TokenRow>([](const store::TokenRow& row) { return row.keyId.has_value(); });
    write.removeIf<store::ProviderSessionRow>([](const store::ProviderSessionRow&) { return true; });
    controls::endDelegations(write, consoleActor, [](const Delegation&) { return true; });
    controls::freeze(write,
                     {.scope = FreezeScope::Everything,
                      .by = consoleActor,
                      .reason = "The database was restored or repaired. Check what has run before you lift this."});
    QList<store::RowPtr> rows = write.live().all();
    std::ranges::sort(rows, {}, &store::RequestRow::filedEntry);
    for (const store::RowPtr& row : std::as_const(rows)) {
        if (isOpen(row->state)) {
            apply(write, row->id, command::Restore{});
        }
    }
    write.endAlarm();
}

void noteWitnessed(Write& write, const LastCommit& witnessed, const QString& witness) {
    if (auto fault = rollbackFault(write.scope(), write.state(), witnessed)) {
        fault->detail += " The proof comes from " + witness + '.';
        write.raiseAlarm(*fault);
    }
}

void noteSentBefore(Write& write, const Request& request) {
    // Otherwise another node has just sent it.
    if (const auto row = write.live().find(request.id);
        row && row->state == State::Approved && row->version == request.current.number()) {
        write.raiseAlarm({AlarmCause::RolledBack, "The connector " + row->connector.value_or(QString()) +
                                                      " has already received " + request.id +
                                                      ", which the database has as not sent."});
    }
}

} // namespace keyturn::server
