#include "server/store/upgrading.h"

#include "core/policy/policy_file.h"
#include "core/rules/related.h"
#include "server/store/columns.h"
#include "server/store/directory.h"
#include "server/store/entries.h"
#include "server/store/heads.h"
#include "server/store/outbox.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"
#include "server/store/summaries.h"

namespace keyturn::server::store {
namespace {

/// Format 1 had fewer kinds of subject.
void reindexFormatOne(const Scope& scope, const RequestRow& row, const Policy& policy) {
    const auto stored = request(scope, row.id).value().decode();
    if (!stored) {
        qWarning("The request %s is damaged, so no duplicate of it will be found.", qPrintable(row.id));
        return;
    }
    Draft content = stored->current.content();
    if (stored->current.lacksCard()) {
        // Retention has erased the card, which had these two.
        const Tool* tool = policy.toolByName(content.binding.tool);
        content.card.toolClass = tool != nullptr ? tool->toolClass : ToolClass::MoneyOut;
        content.card.impactParams = tool != nullptr ? tool->impact : ImpactParams();
    }
    addSubjects(scope, Version::fromDraft(content), stored->status, true);

    if (hasBeenUnknown(stored->status)) {
        scope.db.execute("UPDATE requests SET outline = ? WHERE tenant = ? AND id = ?",
                         {toColumn(comparisonDataOf(*stored)), scope.tenant, row.id});
    }
}

void fillInHashes(const Scope& scope, const RequestRow& row) {
    std::vector<SubjectList::Entry> subjects;
    for (const Row& found : scope.db.query("SELECT subject, scope, COALESCE(units, -1) AS paid FROM subjects WHERE "
                                           "request_id = ? AND tenant || '' = ? ORDER BY paid DESC",
                                           {row.id, scope.tenant})) {
        subjects.push_back(SubjectList::entryOf({found[0].toString(), found[1].toString()}));
        subjects.back().units = found[2].toLongLong();
    }
    QByteArrayList decisions;
    for (const Row& found :
         scope.db.query("SELECT body FROM decisions WHERE tenant = ? AND request_id = ? ORDER BY position",
                        {scope.tenant, row.id})) {
        decisions << found[0].toByteArray();
    }
    scope.db.execute("UPDATE requests SET subjects = ?, decisions_hash = ? WHERE tenant = ? AND id = ?",
                     {SubjectList(subjects).column(), decisionsHashOf(decisions), scope.tenant, row.id});
}

} // namespace

void upgradeRequests(const Scope& scope, qsizetype fromFormat) {
    scope.db.execute("UPDATE requests SET digest = COALESCE((SELECT digest FROM versions v WHERE v.tenant = "
                     "requests.tenant AND v.request_id = requests.id AND v.number = requests.version), '') "
                     "WHERE tenant = ?",
                     {scope.tenant});
    const auto source =
        scope.db.first("SELECT source FROM policies WHERE tenant = ? AND retired_entry IS NULL", {scope.tenant});
    const auto parsed = parsePolicy(source.value_or(Row(1)).at(0).toByteArray(), PolicyOrigin::Stored);
    const Policy policy = parsed ? *parsed : Policy();
    forEachRow(scope, [&](const StoredRow& stored) {
        if (fromFormat == 1) {
            reindexFormatOne(scope, *stored.row, policy);
        }
        fillInHashes(scope, *stored.row);
    });
    scope.db.execute("DELETE FROM subjects WHERE tenant = ? AND standing = ?",
                     {scope.tenant, static_cast<int>(StateGroup::Open)});
}

void saveAllSummaries(const Scope& scope) {
    forEachRow(scope, [&](const StoredRow& stored) {
        if (const auto decoded = request(scope, stored.row->id).value().decode()) {
            saveSummary(scope, *decoded, stored.row->filedEntry);
        }
    });
}

void signAllRows(const Scope& scope) {
    Head signedHead = lockHead(scope);
    QList<ForgedRow> unsignedRows;
    Directory::load(scope, unsignedRows);
    for (const ForgedRow& row : std::as_const(unsignedRows)) {
        row.table->put(scope, row.values);
    }
    Vouched vouched{merkle::rootOf(static_cast<quint64>(signedHead.entry), subtrees(scope)),
                    Directory::load(scope, unsignedRows).sum(),
                    {}};
    signedHead.directoryRevision = ++signedHead.revision;
    forEachRow(scope, [&](const StoredRow& stored) {
        if (!stored.isGenuine) {
            scope.db.execute("UPDATE requests SET mac = ? WHERE tenant = ? AND id = ?",
                             {stored.row->mac.column(), scope.tenant, stored.row->id});
        }
        if (stored.row->isLive()) {
            vouched.liveRequests.add(stored.row->mac);
        }
    });
    signMessages(scope);
    signedHead.mac = macOf(scope, signedHead, vouched);
    saveHead(scope, signedHead);
}

} // namespace keyturn::server::store
