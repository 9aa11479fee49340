#include "server/execution/runner.h"

#include "core/base/limits.h"
#include "server/store/requests.h"

namespace keyturn::server {
namespace {

ToolCall callOf(const Request& request) {
    return {request.binding().tool, request.binding().params};
}

} // namespace

bool Runner::revalidateUnlessConnectorIsDue(const Scope& scope, const QString& requestId) {
    if (dueWork(scope, requestId).step != Step::Revalidate) {
        return true;
    }
    m_review.apply(scope.tenant, requestId, command::Revalidate{});
    return false;
}

void Runner::advance(const Scope& scope, const QString& requestId) {
    const Work work = dueWork(scope, requestId);
    if (work.step == Step::Preview) {
        m_review.apply(scope.tenant, requestId,
                       command::Recheck{work.request.current.number(), preview(scope, work.request)});
    } else if (work.step == Step::Start) {
        start(scope, requestId);
    } else if (work.step == Step::Read) {
        read(scope, work.request);
    }
}

Runner::Work Runner::dueWork(const Scope& scope, const QString& requestId) {
    const Transaction snapshot(scope.db, Transaction::Mode::Read);
    const Request request = store::request(scope, requestId).value().request;
    const Instant now = m_review.now();
    const auto due = nextDue(request, now);
    return {request, due && due->at <= now ? due->step : Step::Revalidate};
}

Preview Runner::preview(const Scope& scope, const Request& request) const {
    return m_connectors.fetch(scope.tenant, *m_review.policies(scope).current, request);
}

void Runner::start(const Scope& scope, const QString& requestId) {
    const Applied prepared = m_review.apply(scope.tenant, requestId, command::Prepare{});
    if (!prepared.verdict.proceed) {
        return;
    }
    const Request& request = prepared.verdict.request.value();
    const command::Start start{{request.current.number(), prepared.headEntry, preview(scope, request)}};
    sendIfCleared(scope, m_review.apply(scope.tenant, requestId, start).verdict);
}

void Runner::read(const Scope& scope, const Request& request) {
    command::Read found;
    const auto connector = m_connectors.find(scope.tenant, request.status.connector);
    if (connector != nullptr && request.current.intact()) {
        found = connector->verify(callOf(request), request.idempotencyKey(), request.status.run.value().reference);
    }
    const bool isRestored = connector != nullptr && request.status.cause == Cause::Restored;
    for (int later = request.current.number() + 1;
         isRestored && found.finding == command::Read::Finding::Absent && later <= limits::versions; ++later) {
        found = connector->verify(callOf(request), request.idempotencyKeyOf(later), std::nullopt);
        found.isOfLaterVersion = found.finding != command::Read::Finding::Absent;
    }
    if (found.finding == command::Read::Finding::Absent && connector->traits().keyLifetime &&
        request.status.run.value().maySendAgain) {
        found.preview = preview(scope, request);
    }
    found.timelineLength = request.status.timeline.size();
    sendIfCleared(scope, m_review.apply(scope.tenant, request.id, found).verdict);
}

// `apply` returns only after its commit, so no one sends on a lease that could still be lost.
void Runner::sendIfCleared(const Scope& scope, const Verdict& verdict) {
    if (!verdict.proceed) {
        return;
    }
    const Request& request = verdict.request.value();
    const auto connector = m_connectors.find(scope.tenant, request.status.connector);
    const Run& run = request.status.run.value();
    // A process that was suspended past its lease must not send: people may have dealt with the unknown outcome.
    const bool leaseHolds = connector && m_review.now() + connector->traits().timeout <= run.leaseUntil;
    command::Sent sent;
    if (leaseHolds) {
        sent = connector->execute(
            {callOf(request), run.grant, request.idempotencyKey(), request.binding(), request.card().dryRun.diff});
    }
    if (sent.answer == command::Sent::Status::RecordsDiffer) {
        sent.preview = preview(scope, request);
    }
    sent.grant = run.grant;
    m_review.apply(scope.tenant, request.id, sent);
}

} // namespace keyturn::server
