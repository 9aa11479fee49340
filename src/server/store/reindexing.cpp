#include "server/store/reindexing.h"

#include "core/policy/policy_file.h"
#include "core/rules/related.h"
#include "server/store/columns.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"
#include "server/store/summaries.h"

namespace keyturn::server::store {
namespace {

void reindex(const Scope& scope, const Request& request, const Policy& policy) {
    Draft content = request.current.content();
    if (request.current.lacksCard()) {
        // Retention has erased the card, which had these two.
        const Tool* tool = policy.toolByName(content.binding.tool);
        content.card.toolClass = tool != nullptr ? tool->toolClass : ToolClass::MoneyOut;
        content.card.impactParams = tool != nullptr ? tool->impact : ImpactParams();
    }
    addSubjects(scope, content, request.status);
    saveSearchTexts(scope, request);
    if (hasBeenUnknown(request.status)) {
        scope.db.execute("UPDATE requests SET outline = ? WHERE tenant = ? AND id = ?",
                         {toColumn(comparisonDataOf(request)), scope.tenant, request.id});
    }
}

void reindexTenant(const Scope& scope, const Policy& policy) {
    for (QString last;;) {
        const auto ids = scope.db.query("SELECT id FROM requests WHERE tenant = ? AND id > ? ORDER BY id LIMIT 1000",
                                        {scope.tenant, last});
        if (ids.isEmpty()) {
            return;
        }
        for (const Row& id : ids) {
            last = id[0].toString();
            try {
                reindex(scope, request(scope, last).value().request, policy);
            } catch (const DamagedRow&) {
                qWarning("The request %s is damaged, so no duplicate of it will be found.", qPrintable(last));
            }
        }
    }
}

} // namespace

void reindexRequests(Database& database) {
    for (const Row& row : database.query("SELECT tenant, source FROM policies WHERE retired_entry IS NULL")) {
        const auto policy = parsePolicy(row[1].toByteArray(), PolicyOrigin::Stored);
        reindexTenant({database, row[0].toString()}, policy ? *policy : Policy());
    }
}

} // namespace keyturn::server::store
