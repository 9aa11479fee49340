#pragma once

#include "server/base/rate_limiter.h"
#include "server/engine/loading.h"
#include "server/engine/tenant_reader.h"

namespace keyturn::server {

class Write;

/// Is told of each command's request inside the transaction, so that what it writes commits with the change.
using RequestListener = std::function<void(Write&, const Request* before, const Request& after)>;

/// What lasts from one commit to the next.
struct WriterParts {
    RequestListener onRequest;
    RateLimiter repeatedRefusals;
};

/// What a job has while it holds the tenant's lock. Each change goes to the store and to the state in memory together,
/// and the jobs after it in the same commit see it.
class Write final : public TenantReader {
public:
    Write(const Scope& scope, WorkingState& working, RecentRequests& recent, EngineParts parts, WriterParts& writer);

    /// Adds the next audit entry, and gives its number.
    qint64 append(Event event);

    template <class R>
    void put(const R& row) {
        m_working.state.directory.put(scope(), row);
        noteDirectoryChange(isDerivedFrom<R>);
    }
    template <class R>
    void removeIf(const std::function<bool(const R&)>& isRemoved) {
        const QByteArray before = state().directory.sum().bytes();
        m_working.state.directory.removeIf(scope(), isRemoved);
        if (state().directory.sum().bytes() != before) {
            noteDirectoryChange(isDerivedFrom<R>);
        }
    }
    void removeForged(const store::ForgedRow& row);
    /// `policy` is what `source` parses to.
    void replacePolicy(const Policy& policy, const QByteArray& source, qint64 entry);

    /// Takes a request's row as the store has just written it.
    void keep(const store::RowPtr& row);
    /// Also keeps its decoded form.
    void keep(RecentRequests::Decoded decoded);
    /// Puts a request into the change feed again.
    void touch(const store::RequestRow& row);
    /// Has the scheduler check these live requests again.
    void revalidateIf(const std::function<bool(const store::RequestRow&)>& isAffected);
    void announce(const Request* before, const Request& after);
    /// For refusals that a program may run into without end. Only some of them become entries.
    bool mayLogRepeatedRefusal(const QString& actor);
    /// The revision that this commit will have.
    qint64 revision() const { return m_revision; }

    /// Freezes everything, unless an alarm stands already.
    void raiseAlarm(const IntegrityFault& fault);
    void endAlarm();
    void noteRestore();
    void setIndexedEntry(qint64 entry);
    /// Something has been erased that must not stay in the database's journal.
    void noteErasure() { m_hasErased = true; }

private:
    friend class Engine;

    template <class R>
    static constexpr bool isDerivedFrom =
        std::is_same_v<R, store::AccountRow> || std::is_same_v<R, store::DelegationRow> ||
        std::is_same_v<R, store::FreezeRow>;

    Database& database() const override { return m_database; }
    bool isOutdated(const store::RequestRow& stored, const store::RowPtr& live) const override;
    void report(const IntegrityFault& fault) const override { m_reported = fault; }

    RecentRequests::DecodedPtr lastDecoded(const QString& id) const override;

    void noteRow(const store::RowPtr& row, const RecentRequests::DecodedPtr& decoded);
    void noteDirectoryChange(bool affectsDerived);
    /// Before each job, and before the commit.
    void raiseReportedAlarm();
    /// Writes the head. False if nothing has changed.
    bool finish();
    /// After the commit: gives readers the decoded forms of what it changed.
    void shareDecoded() const;

    Database& m_database;
    WorkingState& m_working;
    WriterParts& m_writer;
    qint64 m_revision;
    QList<store::RowPtr> m_rows;
    /// For each of those rows. Null where it must be read again.
    QHash<QString, RecentRequests::DecodedPtr> m_decoded;
    mutable std::optional<IntegrityFault> m_reported;
    bool m_hasChanged = false;
    bool m_hasErased = false;
};

} // namespace keyturn::server
