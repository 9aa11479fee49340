#pragma once

#include "desktop/inbox/listing.h"

#include <QMenu>

namespace keyturn::desktop {

/// The list's filters and its order.
class FilterMenu : public QMenu {
    Q_OBJECT

public:
    /// `tools` are titles by name.
    FilterMenu(const Listing& listing, const QMap<QString, QString>& tools, Instant now, QWidget* parent);

    /// "Refund · Rejected · since 1 Dec 2026"
    static QString describe(const Listing& listing, const QMap<QString, QString>& tools);

signals:
    void chosen(const Listing& listing);
    void moreAsked();
    void savingAsked();

private:
    void addPeriods(QDate today);
    template <class T>
    void addFilter(const QString& title, const QList<std::pair<QString, T>>& options, T Search::* member);

    Listing m_listing;
};

} // namespace keyturn::desktop
