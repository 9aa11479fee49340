#include "server/views/requests.h"

#include "core/base/limits.h"
#include "core/rules/access.h"
#include "core/rules/delegating.h"
#include "core/rules/freezing.h"
#include "core/rules/presenting.h"
#include "server/store/entries.h"
#include "server/views/topics.h"

namespace keyturn::server {
namespace {

constexpr int pageSize = 100;
/// A desktop takes no input while it reads and stores one page.
constexpr int feedPageSize = 50;

/// Takes positions until the page is full. Gives the last one taken, if some are left. `lostIds` gets those that
/// the viewer saw only in an earlier version.
std::optional<store::Position> fillPage(QList<RequestView>& items, const QList<store::Position>& positions,
                                        const TenantReader& reader, const Account& viewer, qsizetype mostItems,
                                        QStringList* lostIds = nullptr) {
    qsizetype bytes = 0;
    for (qsizetype index = 0; index < positions.size(); ++index) {
        if (index >= mostItems || bytes > limits::bodyBytes) {
            return positions[index - 1];
        }
        const auto stored = reader.request(positions[index].id);
        if (stored && maySee(viewer, stored->request.status)) {
            items.append(viewOf(reader, stored->request, stored->row->lastEntry, viewer));
            bytes += stored->bytes;
        } else if (stored && lostIds != nullptr &&
                   viewer.holdsOneOf(stored->request.status.formerRoles.value_or(QStringList()))) {
            *lostIds << stored->request.id;
        }
    }
    return std::nullopt;
}

/// A delegation changes who sees and signs what, and it begins and ends without a commit.
QString epochOf(const TenantReader& reader) {
    QString epoch = reader.state().epoch;
    for (const Delegation& delegation : reader.delegations()) {
        if (delegation.isActive(reader.now)) {
            epoch = sha256Hex((epoch + delegation.id).toUtf8());
        }
    }
    return epoch;
}

RequestPage pageOf(const QList<store::Position>& positions, const TenantReader& reader, const Account& viewer,
                   qsizetype mostItems) {
    RequestPage page;
    if (const auto last = fillPage(page.items, positions, reader, viewer, mostItems)) {
        page.next = QString::number(last->entry);
    }
    return page;
}

} // namespace

RequestView viewOf(const TenantReader& reader, const Request& request, qint64 lastEntry, const Account& viewer) {
    RequestView view = present(request, viewer, reader.context());
    view.sequence = lastEntry;
    reader.rememberHistories(request.id);
    return view;
}

ShortView shortViewOf(const Request& request) {
    return {request.id, request.state(), request.current.number(), request.current.digest(), outcomeOf(request)};
}

RequestPage listOf(const TenantReader& reader, const Account& viewer, std::optional<State> state, qint64 cursor) {
    return pageOf(store::filedAfter(reader.scope(), viewer, state, cursor, pageSize + 1), reader, viewer, pageSize);
}

RequestPage resultsOf(const TenantReader& reader, const Account& viewer, const Search& search, qint64 cursor) {
    constexpr int resultsAPage = 30;
    return pageOf(store::matching(reader.scope(), viewer, search, std::max<qint64>(cursor, 0), resultsAPage + 1),
                  reader, viewer, resultsAPage);
}

Changes changesAfter(const TenantReader& reader, const Account& viewer, const store::Position& known) {
    const TenantState& state = reader.state();
    Changes changes{.head = state.head.entry,
                    .epoch = epochOf(reader),
                    .now = reader.now,
                    .account = viewer,
                    .freezes = freezesSeenBy(viewer, reader.context()),
                    .delegations = delegationsOf(viewer, reader.context())};
    changes.names = namesIn(changes.delegations, reader);
    const auto positions = store::changedAfter(reader.scope(), viewer, known, changes.head, feedPageSize + 1);
    const auto last = fillPage(changes.items, positions, reader, viewer, feedPageSize, &changes.erased);
    changes.more = last.has_value();
    changes.cursor = last ? last->entry : changes.head;
    changes.after = last ? last->id : QString();
    if (viewer.kind == AccountKind::Person) {
        changes.erased +=
            store::erasedBetween(reader.scope(), std::max(known.entry, changes.head - feedWindow), changes.cursor);
        std::ranges::transform(reader.policy().maskPatterns, std::back_inserter(changes.maskPatterns),
                               &Pattern::source);
    }
    return changes;
}

bool isNothingNew(const TenantReader& reader, const Changes& changes, qint64 knownEntry) {
    return changes.items.isEmpty() && changes.erased.isEmpty() && !changes.more &&
           knownEntry >= reader.state().lastNoticeEntry && knownEntry <= changes.head &&
           changes.head - knownEntry < entriesBetweenCatchUps;
}

} // namespace keyturn::server
