#include "desktop/inbox/listing.h"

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

bool Listing::comesBefore(const RequestSummary& left, const RequestSummary& right) const {
    const auto filed = [](const RequestSummary& request) { return std::tie(request.filedAt, request.id); };
    if (!order && isOneOf(queue, Queue::Inbox, Queue::SecondApproval, Queue::Waiting)) {
        return std::pair(left.expiresAt, filed(left)) < std::pair(right.expiresAt, filed(right));
    }
    if (order == SearchOrder::Largest && left.amount != right.amount) {
        return left.amount > right.amount;
    }
    return order == SearchOrder::Oldest ? filed(left) < filed(right) : filed(left) > filed(right);
}

std::function<bool(const SummaryPtr&)> Listing::filter(Instant now) const {
    Search local = search;
    if (search.dateField != DateField::Filed) {
        local.from.reset();
        local.before.reset();
    }
    return [*this, local, terms = search.terms(), fields = search.fieldLines(), now](const SummaryPtr& request) {
        return belongsTo(queue, *request) &&
               local.admits(request->tool, request->state, request->tier, request->amount, request->filedAt) &&
               request->contains(terms) && request->hasFields(fields) &&
               (!onlyWithFindings || now > request->hasFindingsAfter.value_or(now));
    };
}

QList<SummaryPtr> Listing::select(const Summaries& requests, Instant now) const {
    QList<SummaryPtr> rows;
    std::ranges::copy_if(requests, std::back_inserter(rows), filter(now));
    std::ranges::sort(rows,
                      [this](const SummaryPtr& left, const SummaryPtr& right) { return comesBefore(*left, *right); });
    return rows;
}

qsizetype Listing::count(const Summaries& requests, Instant now) const {
    return std::ranges::count_if(requests, filter(now));
}

void groupByTask(QList<SummaryPtr>& rows) {
    std::map<std::optional<QString>, std::size_t> places;
    for (const SummaryPtr& request : std::as_const(rows)) {
        places.try_emplace(request->task, places.size());
    }
    std::ranges::stable_sort(rows, {}, [&places](const SummaryPtr& request) { return places[request->task]; });
}

} // namespace keyturn::desktop
