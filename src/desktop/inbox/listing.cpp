#include "desktop/inbox/listing.h"

#include "core/rules/findings.h"

namespace keyturn::desktop {

std::optional<Search> Listing::remoteSearch() const {
    if (!isOneOf(queue, Queue::History, Queue::RanAutomatically)) {
        return std::nullopt;
    }
    Search remote = search;
    remote.order = order.value_or(SearchOrder::Newest);
    if (queue == Queue::RanAutomatically && remote.tiers.isEmpty()) {
        remote.tiers = {Tier::Auto, Tier::Notify};
    }
    return remote;
}

bool Listing::isFiltered() const {
    return search != Search{.text = search.text, .sort = search.sort} || onlyWithFindings;
}

bool Listing::comesBefore(const KnownRequest& left, const KnownRequest& right) const {
    const auto filed = [](const KnownRequest& request) { return std::tie(request.view.filedAt, request.view.id); };
    if (!order && isOneOf(queue, Queue::Inbox, Queue::SecondApproval, Queue::Waiting)) {
        return std::pair(left.binding().expiresAt, filed(left)) < std::pair(right.binding().expiresAt, filed(right));
    }
    if (order == SearchOrder::Largest && left.binding().impact.amount != right.binding().impact.amount) {
        return left.binding().impact.amount > right.binding().impact.amount;
    }
    return order == SearchOrder::Oldest ? filed(left) < filed(right) : filed(left) > filed(right);
}

std::function<bool(const RequestPtr&)> Listing::filter(Instant now) const {
    Search local = search;
    if (search.dateField != DateField::Filed) {
        local.from.reset();
        local.before.reset();
    }
    return [*this, local, terms = search.terms(), fields = search.fieldLines(), now](const RequestPtr& request) {
        const RequestView& view = request->view;
        return belongsTo(queue, *request) && local.admits(request->binding(), view.state, view.filedAt) &&
               request->contains(terms) && request->hasFields(fields) &&
               (!onlyWithFindings || !findingsOf(view, request->version, now).isEmpty());
    };
}

QList<RequestPtr> Listing::select(const QHash<QString, RequestPtr>& requests, Instant now) const {
    QList<RequestPtr> rows;
    std::ranges::copy_if(requests, std::back_inserter(rows), filter(now));
    std::ranges::sort(rows,
                      [this](const RequestPtr& left, const RequestPtr& right) { return comesBefore(*left, *right); });
    return rows;
}

qsizetype Listing::count(const QHash<QString, RequestPtr>& requests, Instant now) const {
    return std::ranges::count_if(requests, filter(now));
}

void groupByTask(QList<RequestPtr>& rows) {
    std::map<std::optional<QString>, std::size_t> places;
    for (const RequestPtr& request : std::as_const(rows)) {
        places.try_emplace(request->binding().task, places.size());
    }
    std::ranges::stable_sort(rows, {},
                             [&places](const RequestPtr& request) { return places[request->binding().task]; });
}

} // namespace keyturn::desktop
