#pragma once

#include "desktop/inbox/listing.h"

namespace keyturn::desktop {

/// A queue with its filters, under a name.
struct SavedView {
    QString name;
    Queue queue = Queue::Inbox;
    /// As `/v1/search` takes it, without the period.
    QString query;
    bool onlyWithFindings = false;
    /// The period is kept as the user meant it: as days back from today, or as the index of a `CalendarPeriod`.
    std::optional<int> daysBack;
    std::optional<int> calendarPeriod;

    static SavedView of(const QString& name, const Listing& listing, QDate today);
    Listing listingOn(QDate today) const;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("queue", self.queue);
        field("query", self.query);
        field("only_with_findings", self.onlyWithFindings);
        field("days_back", self.daysBack);
        field("calendar_period", self.calendarPeriod);
    }
};

/// One account's views on this computer. They are in its encrypted file, since a filter may name a customer.
class SavedViews : public QObject {
    Q_OBJECT

public:
    SavedViews(Session& session, QObject* parent);

    const QList<SavedView>& all() const { return m_views; }
    /// In place of one of the same name.
    void save(const SavedView& view);
    void remove(const QString& name);

signals:
    void changed();

private:
    void store();

    Session& m_session;
    QList<SavedView> m_views;
};

} // namespace keyturn::desktop
