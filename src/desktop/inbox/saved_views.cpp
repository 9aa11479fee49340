#include "desktop/inbox/saved_views.h"

#include "desktop/theme/periods.h"
#include "desktop/words/value_words.h"

#include <QUrlQuery>

namespace keyturn::desktop {

namespace {

const QString viewsName = "views";

} // namespace

SavedView SavedView::of(const QString& name, const Listing& listing, QDate today) {
    SavedView view{.name = name, .queue = listing.queue, .onlyWithFindings = listing.onlyWithFindings};
    Search search = listing.search;
    const QList<CalendarPeriod> periods = CalendarPeriod::around(today);
    const auto period = std::ranges::find_if(periods, [&](const CalendarPeriod& one) {
        return search.from == startOfDay(one.first) && search.before == startOfDay(one.last.addDays(1));
    });
    if (period != periods.end()) {
        view.calendarPeriod = static_cast<int>(period - periods.begin());
    } else if (search.from && !search.before) {
        view.daysBack = static_cast<int>(localDay(*search.from).daysTo(today));
    }
    if (view.calendarPeriod || view.daysBack) {
        search.from = search.before = std::nullopt;
    }
    view.query = search.toQuery();
    return view;
}

Listing SavedView::listingOn(QDate today) const {
    const auto read = Search::fromQuery(QUrlQuery(query));
    Listing listing{queue, read ? *read : Search(), onlyWithFindings};
    if (calendarPeriod) {
        const CalendarPeriod period = CalendarPeriod::around(today).value(*calendarPeriod);
        listing.search.from = startOfDay(period.first);
        listing.search.before = startOfDay(period.last.addDays(1));
    } else if (daysBack) {
        listing.search.from = startOfDay(today.addDays(-*daysBack));
    }
    return listing;
}

SavedViews::SavedViews(Session& session, QObject* parent)
    : QObject(parent), m_session(session),
      m_views(
          wire::decode<QList<SavedView>>(session.localState().value(viewsName)["items"]).value_or(QList<SavedView>())) {
}

void SavedViews::save(const SavedView& view) {
    const auto same = std::ranges::find(m_views, view.name, &SavedView::name);
    (same == m_views.end() ? m_views.emplace_back() : *same) = view;
    store();
}

void SavedViews::remove(const QString& name) {
    m_views.removeIf([name](const SavedView& view) { return view.name == name; });
    store();
}

void SavedViews::store() {
    m_session.localState().set(viewsName, {{"items", wire::encode(m_views)}});
    emit changed();
}

} // namespace keyturn::desktop
