#include "server/store/request_row.h"

#include "server/store/columns.h"

namespace keyturn::server::store {
namespace {

/// In the order of `requestColumns`.
enum RequestColumn {
    Id,
    FiledEntry,
    FiledAt,
    ToolName,
    AgentName,
    Undoes,
    DueAt,
    StateName,
    VersionNumber,
    Digest,
    ConnectorName,
    ReviewerRoles,
    IsOpen,
    NeedsAttention,
    Reserved,
    Started,
    SubjectHashes,
    DecisionsHash,
    Fingerprint,
    VerbatimPrint,
    FilingKey,
    ComparisonText,
    StatusText,
    LastEntry,
    StoredMac,
};
static_assert(StoredMac + 1 == requestColumnCount);

} // namespace

const QString& requestColumns() {
    static const QString columns =
        "r.id, r.filed_entry, r.filed_at, r.tool, r.agent, r.undoes, r.due_at, r.state, r.version, r.digest, "
        "r.connector, r.reviewer_roles, r.is_open, r.needs_attention, r.reserved, r.started, r.subjects, "
        "r.decisions_hash, r.fingerprint, r.verbatim_print, r.filing_key, r.outline, r.status, r.last_entry, r.mac";
    return columns;
}

StoredRow storedRowIn(const Scope& scope, const Row& columns) {
    auto row = std::make_shared<RequestRow>(
        RequestRow{.id = columns[Id].toString(),
                   .filedEntry = columns[FiledEntry].toLongLong(),
                   .lastEntry = columns[LastEntry].toLongLong(),
                   .filedAt = instantIn(columns[FiledAt]),
                   .dueAt = optionalInstantIn(columns[DueAt]),
                   .state = fromName<State>(columns[StateName].toString()).value_or(State::Unknown),
                   .version = columns[VersionNumber].toInt(),
                   .digest = columns[Digest].toString(),
                   .tool = columns[ToolName].toString(),
                   .agent = optionalTextIn(columns[AgentName]),
                   .connector = optionalTextIn(columns[ConnectorName]),
                   .undoes = optionalTextIn(columns[Undoes]),
                   .reviewerRoles = columns[ReviewerRoles].toString().split(' ', Qt::SkipEmptyParts),
                   .needsAttention = columns[NeedsAttention].toBool(),
                   .reserved = columns[Reserved].toBool(),
                   .started = columns[Started].toBool(),
                   .subjects = SubjectList(columns[SubjectHashes].toByteArray()),
                   .decisionsHash = columns[DecisionsHash].toByteArray(),
                   .comparison = fromColumn<ComparisonData>(columns[ComparisonText]).value_or(ComparisonData()),
                   .contentHash = StateKey::hashOf(columns.sliced(Fingerprint, LastEntry - Fingerprint))});
    row->mac = requestMac(scope, columns.first(Fingerprint), row->contentHash);
    return {row, row->mac.isIn(columns[StoredMac]), row->isLive() || columns[IsOpen].toBool(),
            columns[StatusText].toByteArray()};
}

Row headerValues(const RequestRow& row) {
    // With room for the values that a statement adds.
    Row values;
    values.reserve(requestColumnCount + 8);
    values << row.id << row.filedEntry << epochMs(row.filedAt) << row.tool << orNull(row.agent) << orNull(row.undoes)
           << orNull(row.dueAt) << nameOf(row.state) << row.version << row.digest << orNull(row.connector)
           << rolesColumn(row.reviewerRoles) << int{isOpen(row.state)} << int{row.needsAttention} << int{row.reserved}
           << int{row.started} << row.subjects.column() << row.decisionsHash;
    return values;
}

Row contentValues(const RequestRow& row, const Status& status) {
    return {status.fingerprint, status.verbatimPrint, orNull(status.filingKey), toColumn(row.comparison),
            toColumn(status)};
}

RowMac macOf(const Scope& scope, const RequestRow& row) {
    return requestMac(scope, headerValues(row), row.contentHash);
}

RowMac requestMac(const Scope& scope, const Row& header, const QByteArray& contentHash) {
    return scope.key.macOf(QLatin1String("requests"), scope.tenant, header, {contentHash});
}

} // namespace keyturn::server::store
