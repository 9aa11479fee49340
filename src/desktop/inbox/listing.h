#pragma once

#include "desktop/queues/queue.h"

namespace keyturn::desktop {

/// Which requests the list shows, and in what order.
struct Listing {
    Queue queue = Queue::Inbox;
    /// Its order is not used: `order` says whether the user chose one.
    Search search;
    bool onlyWithFindings = false;
    /// With none, the nearest expiry comes first where there is something to decide, and otherwise the newest.
    std::optional<SearchOrder> order;
    bool byTask = false;

    /// What to ask the server, for the queues that reach back further than the desktop does.
    std::optional<Search> remoteSearch() const;
    bool isFiltered() const;
    /// Says whether a request belongs in the list.
    std::function<bool(const SummaryPtr&)> filter(Instant now) const;
    bool comesBefore(const RequestSummary& left, const RequestSummary& right) const;
    /// Those that belong in the list, in its order but not yet grouped.
    QList<SummaryPtr> select(const Summaries& requests, Instant now) const;

    qsizetype count(const Summaries& requests, Instant now) const;

    bool operator==(const Listing&) const = default;
};

/// Each task's requests move up to the first of them.
void groupByTask(QList<SummaryPtr>& rows);

} // namespace keyturn::desktop
