#include "server/execution/runner.h"

#include "core/base/limits.h"
#include "server/engine/recovery.h"

namespace keyturn::server {
namespace {

std::optional<Step> stepDueFor(const StoredRequest& stored, Instant now) {
    if (stored.isDamaged || !stored.row->dueAt || *stored.row->dueAt > now) {
        return std::nullopt;
    }
    const auto due = nextDue(stored.request, now);
    return due && due->at <= now ? due->step : Step::Revalidate;
}

} // namespace

std::optional<Step> Runner::dueStep(const QString& tenant, const QString& requestId) {
    const SnapshotReader reader = m_engine.read(tenant);
    const auto stored = reader.live().find(requestId) ? reader.request(requestId) : std::nullopt;
    return stored ? stepDueFor(*stored, reader.now) : std::nullopt;
}

void Runner::advance(const QString& tenant, const QString& requestId) {
    const auto work = dueWork(tenant, requestId);
    if (!work) {
        return;
    }
    switch (work->step) {
    case Step::Revalidate:
        m_engine.apply(tenant, requestId, command::Revalidate{});
        break;
    case Step::Preview:
        m_engine.apply(tenant, requestId, command::Recheck{work->request.current.number(), preview(*work)});
        break;
    case Step::Start:
        start(*work);
        break;
    case Step::Read:
        read(*work);
        break;
    }
}

std::optional<Runner::Work> Runner::dueWork(const QString& tenant, const QString& requestId) {
    const SnapshotReader reader = m_engine.read(tenant);
    const auto stored = reader.live().find(requestId) ? reader.request(requestId) : std::nullopt;
    const auto step = stored ? stepDueFor(*stored, reader.now) : std::nullopt;
    if (!step) {
        return std::nullopt;
    }
    return Work{tenant, stored->request, *step,
                step == Step::Start ? FetchPlan::beforeStart(reader, *stored) : FetchPlan::of(reader, stored->request)};
}

// Mostly nothing holds it, and a rehearsal says so without a turn on the writer.
std::optional<qint64> Runner::prepare(const Work& work) {
    const QString& id = work.request.id;
    const auto goesOn = [&work](const Verdict& verdict) {
        return verdict.proceed && verdict.request.value().current.number() == work.request.current.number();
    };
    if (const SnapshotReader reader = m_engine.read(work.tenant);
        goesOn(rehearse(reader, id, command::Prepare{}).verdict)) {
        return reader.state().head.entry;
    }
    return m_engine.run(work.tenant, [&](Write& write) {
        return goesOn(apply(write, id, command::Prepare{}).verdict) ? std::optional(write.state().head.entry)
                                                                    : std::nullopt;
    });
}

void Runner::start(const Work& work) {
    const auto afterEntry = prepare(work);
    if (!afterEntry) {
        return;
    }
    const Fetched fetched = m_fetcher.fetchAndWait(work.plan);
    const Command start = command::Start{command::FreshPreview::of(work.request, *afterEntry, fetched.preview)};
    sendIfCleared(work, m_engine.run(work.tenant, [&](Write& write) {
        if (fetched.isKeyKnown) {
            noteSentBefore(write, work.request);
        }
        return apply(write, work.request.id, start).verdict;
    }));
}

void Runner::read(const Work& work) {
    const Request& request = work.request;
    command::Read found;
    const auto connector = m_connectors.find(work.tenant, request.status.connector);
    if (connector != nullptr && request.current.intact()) {
        ConnectorCall call = work.plan.call;
        call.expectedDiff = request.current.diff();
        found = connector->verify(call, request.idempotencyKey(), request.status.run.value().reference);
    }
    // Any version may have run in the time that was lost, and new ones may have been made during an alarm.
    const bool isRestored = connector != nullptr && request.status.cause == Cause::Restored;
    for (int other = 1; isRestored && found.finding == command::Read::Finding::Absent && other <= limits::versions;
         ++other) {
        if (other != request.current.number()) {
            found = connector->verify(work.plan.call, request.idempotencyKeyOf(other), std::nullopt);
            found.isOfAnotherVersion = found.finding != command::Read::Finding::Absent;
        }
    }
    if (found.finding == command::Read::Finding::Absent &&
        connector->traits().keyLifetimeFor(work.plan.call.rest.get()) && request.status.run.value().maySendAgain) {
        found.preview = preview(work);
    }
    found.timelineLength = request.status.timeline.size();
    sendIfCleared(work, m_engine.apply(work.tenant, request.id, found).verdict);
}

// A verdict comes only after its commit, so no one sends on a lease that could still be lost.
void Runner::sendIfCleared(const Work& work, const Verdict& verdict) {
    if (!verdict.proceed) {
        return;
    }
    const Request& request = verdict.request.value();
    const auto connector = m_connectors.find(work.tenant, request.status.connector);
    const Run& run = request.status.run.value();
    // A process that was suspended past its lease must not send: people may have dealt with the unknown outcome.
    const bool leaseHolds = connector && m_engine.now() + connector->traits().timeout <= run.leaseUntil;
    command::Sent sent;
    if (leaseHolds) {
        sent = connector->execute({work.plan.call, verdict.grant, request.idempotencyKey(), request.binding(),
                                   request.current.diff(), request.card().dryRun.caveats,
                                   request.card().dryRun.predictedFor});
    }
    if (sent.answer == command::Sent::Status::RecordsDiffer) {
        sent.preview = preview(work);
    }
    sent.grant = run.grant;
    m_engine.apply(work.tenant, request.id, sent);
}

Preview Runner::preview(const Work& work) {
    FetchPlan plan = work.plan;
    plan.keysToLookUp.clear();
    return m_fetcher.fetchAndWait(std::move(plan)).preview;
}

} // namespace keyturn::server
