#include "server/store/listing.h"

#include "core/insights/measures.h"
#include "core/request/view.h"
#include "server/store/search_filters.h"
#include "server/store/summaries.h"

#include <QRegularExpression>

namespace keyturn::server::store {
namespace {

/// On the table `requests`, as `r`.
struct Condition {
    QString sql;
    QVariantList values;

    void narrow(const QString& more, const QVariantList& moreValues) {
        sql += " AND " + more;
        values += moreValues;
    }
};

enum class Roles { Present, AlsoFormer };

Condition visibleTo(const Account& viewer, Roles roles = Roles::Present) {
    if (viewer.kind == AccountKind::Agent) {
        return {"r.agent = ?", {viewer.name}};
    }
    if (viewer.isAuditor() || (viewer.kind == AccountKind::Executor && viewer.mayUse("*"))) {
        return {"1 = 1", {}};
    }
    const bool byTool = viewer.kind == AccountKind::Executor;
    const QString rolesSql = roles == Roles::Present ? "r.reviewer_roles" : "(r.reviewer_roles || r.former_roles)";
    Condition condition{"(1 = 0", {}};
    for (const QString& name : byTool ? viewer.tools : viewer.roles + viewer.delegatedRoles) {
        condition.sql += byTool ? " OR r.tool = ?" : " OR " + rolesSql + " LIKE ?";
        condition.values << (byTool ? name : "% " + name + " %");
    }
    condition.sql += ')';
    return condition;
}

/// The first column of `order` is the entry.
QList<Position> select(const Scope& scope, const QString& order, const Condition& condition, qsizetype limit) {
    QList<Position> found;
    for (const Row& row :
         scope.db.query("SELECT " + order.section(',', 0, 0) + ", r.id FROM requests r WHERE r.tenant = ? AND " +
                            condition.sql + " ORDER BY " + order + " LIMIT ?",
                        QVariantList{scope.tenant} + condition.values + QVariantList{limit})) {
        found.push_back({row[0].toLongLong(), row[1].toString()});
    }
    return found;
}

/// SQLite's GLOB takes half the time of its instr().
Condition containing(const Database& database, const QString& column, QString part) {
    static const QRegularExpression wildcard(R"(([*?\[]))");
    return database.isPostgres() ? Condition{"strpos(" + column + ", ?) > 0", {part}}
                                 : Condition{column + " GLOB ?", {'*' + part.replace(wildcard, R"([\1])") + '*'}};
}

Sort sortOf(const Search& search) {
    // In the order of SearchOrder.
    constexpr std::array orders{Sort{SortKey::Filed, true}, Sort{SortKey::Filed, false}, Sort{SortKey::Amount, true}};
    return search.sort.value_or(orders.at(static_cast<std::size_t>(search.order)));
}

QString orderOf(const Sort& sort) {
    // In the order of SortKey.
    constexpr std::array columns{"s.filed_entry", "s.party", "s.tool",      "s.magnitude",
                                 "s.state",       "s.agent", "s.approvers", "COALESCE(s.executed_at, 0)"};
    return columns.at(static_cast<std::size_t>(sort.key)) + QString(sort.isDescending ? " DESC" : "") +
           (sort.key == SortKey::Filed ? "" : ", s.filed_entry DESC");
}

QList<EntryRange> rangesFor(const Scope& scope, const Search& search, const Account& viewer) {
    // The filters include what Keyturn has looked up, so the time of an answer could tell an agent about that.
    if (viewer.kind != AccountKind::Person) {
        return {EntryRange()};
    }
    QList<QStringList> wanted = search.fieldLines();
    for (const SearchTerm& term : search.terms()) {
        wanted << (term.amount ? QStringList{term.word, *term.amount} : QStringList{term.word});
    }
    return rangesToSearch(scope, wanted);
}

/// The summary's own columns come first, so that most rows are refused without a look at the request.
Condition conditionFor(const Database& database, const Search& search, const Account& viewer) {
    Condition condition{"1 = 1", {}};
    if (search.tool) {
        condition.narrow("s.tool = ?", {*search.tool});
    }
    if (search.state) {
        condition.narrow("s.state = ?", {nameOf(*search.state)});
    }
    if (!search.tiers.isEmpty()) {
        condition.narrow("s.tier IN (" + placeholders(search.tiers.size()) + ')',
                         wire::encode(search.tiers).toArray().toVariantList());
    }
    if (search.from || search.before) {
        condition.narrow(
            QString("s.%1 >= ? AND s.%1 < ?").arg(columnOf(search.dateField)),
            {epochMs(search.from.value_or(Instant::min())), epochMs(search.before.value_or(Instant::max()))});
    }
    if (search.trait) {
        condition.narrow("(s.traits & ?) <> 0", {Measures::bitOf(*search.trait)});
    }
    if (search.editedParam) {
        const Condition edited = containing(database, "s.edited_params", '\n' + *search.editedParam + '\n');
        condition.narrow(edited.sql, edited.values);
    }
    for (const auto& [sql, bound] : {std::pair{" >= ?", search.minAmount}, {" <= ?", search.maxAmount}}) {
        if (bound) {
            condition.narrow(QString("s.currency <> '' AND s.magnitude") + sql, {bound->approximate()});
        }
    }
    for (const QStringList& lines : search.fieldLines()) {
        Condition any{"1 = 0", {}};
        for (const QString& line : lines) {
            const Condition one = containing(database, "s.fields", line);
            any = {any.sql + " OR " + one.sql, any.values + one.values};
        }
        condition.narrow('(' + any.sql + ')', any.values);
    }
    for (const SearchTerm& term : search.terms()) {
        const Condition word = containing(database, "s.text", term.word);
        const Condition amount = term.amount ? containing(database, "s.text", *term.amount) : Condition{"1 = 0", {}};
        const Condition lookedUp = viewer.kind == AccountKind::Person ? containing(database, "s.people_text", term.word)
                                                                      : Condition{"1 = 0", {}};
        condition.narrow('(' + word.sql + " OR " + amount.sql + " OR " + lookedUp.sql + ')',
                         word.values + amount.values + lookedUp.values);
    }
    return condition;
}

} // namespace

QList<Position> filedAfter(const Scope& scope, const Account& viewer, std::optional<State> state, qint64 entry,
                           int limit) {
    Condition condition = visibleTo(viewer);
    condition.narrow("r.filed_entry > ?", {entry});
    if (state) {
        condition.narrow("r.state = ?", {nameOf(*state)});
    }
    return select(scope, "r.filed_entry", condition, limit);
}

QList<Position> changedAfter(const Scope& scope, const Account& viewer, const Position& last, qint64 head, int limit) {
    const QString order = "r.last_entry, r.id";
    const qint64 closedAfter = head - feedWindow;
    const qint64 entry = last.id.isEmpty() ? last.entry : last.entry - 1;
    Condition older = visibleTo(viewer, Roles::AlsoFormer);
    older.narrow("NOT (r.last_entry = ? AND r.id <= ?)", {last.entry, last.id});
    Condition recent = older;
    older.narrow(
        "(r.is_open = 1 OR r.needs_attention = 1 OR r.has_mentions = 1) AND r.last_entry > ? AND r.last_entry <= ?",
        {entry, closedAfter});
    recent.narrow("r.last_entry > ? AND r.last_entry <= ?", {std::max(entry, closedAfter), head});
    const QList<Position> first = entry < closedAfter ? select(scope, order, older, limit) : QList<Position>();
    return first + select(scope, order, recent, limit - first.size());
}

QList<Position> matching(const Scope& scope, const Account& viewer, const Search& search, qint64 skipped, int limit) {
    Condition condition = conditionFor(scope.db, search, viewer);
    const Condition visible = visibleTo(viewer);
    condition.narrow(visible.sql, visible.values);
    const Sort sort = sortOf(search);
    const auto select = [&](const EntryRange& range, qint64 most, qint64 offset) {
        return scope.db.queryOnce(
            "SELECT r.id FROM summaries s CROSS JOIN requests r WHERE s.tenant = ? AND s.filed_entry BETWEEN ? AND ? "
            "AND r.tenant = s.tenant AND r.id = s.request_id AND " +
                condition.sql + " ORDER BY " + orderOf(sort) + " LIMIT ? OFFSET ?",
            Row{scope.tenant, range.first, range.last} + condition.values + Row{most, offset});
    };
    QList<EntryRange> ranges = sort.key == SortKey::Filed ? rangesFor(scope, search, viewer) : QList{EntryRange()};
    if (sort.isDescending) {
        std::ranges::reverse(ranges);
    }
    QList<Row> rows;
    if (ranges.size() == 1) {
        rows = select(ranges.first(), limit, skipped);
    } else {
        // No tenant has more requests than this, and the sum must not overflow.
        const qint64 before = std::min<qint64>(skipped, std::numeric_limits<int>::max());
        for (auto range = ranges.cbegin(); range != ranges.cend() && rows.size() < before + limit; ++range) {
            rows += select(*range, before + limit - rows.size(), 0);
        }
        rows = rows.mid(before);
    }
    QList<Position> found;
    for (const Row& row : rows) {
        found.push_back({skipped + found.size() + 1, row[0].toString()});
    }
    return found;
}

QStringList waitingForPeople(const Scope& scope) {
    QStringList ids;
    for (const Row& row : scope.db.query("SELECT id FROM requests WHERE tenant = ? AND (is_open = 1 OR needs_attention "
                                         "= 1 OR has_mentions = 1) ORDER BY last_entry DESC",
                                         {scope.tenant})) {
        ids << row[0].toString();
    }
    return ids;
}

} // namespace keyturn::server::store
