#include "desktop/inbox/filter_menu.h"

#include "desktop/theme/layout.h"
#include "desktop/theme/menu_choices.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

template <class T>
void FilterMenu::addFilter(const QString& title, const QList<std::pair<QString, T>>& options, T Search::* member) {
    QStringList titles{FilterMenu::tr("Any")};
    QList<T> values{T()};
    for (const auto& [label, value] : options) {
        titles << buttonLabel(label);
        values.append(value);
    }
    addChoices(addMenu(title), titles, values.indexOf(m_listing.search.*member), [this, values, member](int index) {
        m_listing.search.*member = values[index];
        emit chosen(m_listing);
    });
}

FilterMenu::FilterMenu(const Listing& listing, const QMap<QString, QString>& tools, Instant now, QWidget* parent)
    : QMenu(parent), m_listing(listing) {
    setAttribute(Qt::WA_DeleteOnClose);
    QList<std::pair<QString, std::optional<QString>>> byTool;
    for (auto tool = tools.begin(); tool != tools.end(); ++tool) {
        byTool.push_back({shown(*tool), tool.key()});
    }
    std::ranges::sort(byTool);
    addFilter(tr("Tool"), byTool, &Search::tool);

    QList<std::pair<QString, QList<Tier>>> byTier;
    for (const Tier tier : {Tier::Auto, Tier::Notify, Tier::Review, Tier::Dual}) {
        byTier.push_back({RequestWords::tier(tier), {tier}});
    }
    addFilter(tr("Tier"), byTier, &Search::tiers);

    QList<std::pair<QString, std::optional<State>>> byState;
    for (const QString& name : allNames<State>()) {
        byState.push_back({RequestWords::state(fromName<State>(name).value()).text, fromName<State>(name)});
    }
    addFilter(tr("State"), byState, &Search::state);

    const QDate today = localDay(now);
    QList<std::pair<QString, std::optional<Instant>>> byAge;
    for (const int days : {1, 7, 30, 90, 365}) {
        byAge.push_back({days == 1 ? tr("Today") : tr("In the last %Ln day(s)", nullptr, days),
                         startOfDay(today.addDays(1 - days))});
    }
    addFilter(tr("Filed"), byAge, &Search::filedFrom);

    QAction* findings = addAction(tr("Only with findings"), this, [this](bool isOn) {
        m_listing.onlyWithFindings = isOn;
        emit chosen(m_listing);
    });
    findings->setCheckable(true);
    findings->setChecked(listing.onlyWithFindings);
    // The server does not search by findings.
    findings->setEnabled(!listing.remoteSearch());

    addSeparator();
    const QList<std::optional<SearchOrder>> orders{std::nullopt, SearchOrder::Newest, SearchOrder::Oldest,
                                                   SearchOrder::Largest};
    addChoices(this, {tr("Most urgent first"), tr("Newest first"), tr("Oldest first"), tr("Largest amount first")},
               orders.indexOf(listing.order), [this, orders](int index) {
                   m_listing.order = orders[index];
                   emit chosen(m_listing);
               });
    addSeparator();
}

QString FilterMenu::describe(const Listing& listing, const QMap<QString, QString>& tools) {
    const Search& search = listing.search;
    QStringList parts;
    if (search.tool) {
        parts << shown(tools.value(*search.tool, *search.tool));
    }
    for (const Tier tier : search.tiers) {
        parts << RequestWords::tier(tier);
    }
    if (search.state) {
        parts << RequestWords::state(*search.state).text;
    }
    if (search.trait) {
        // In the order of Trait.
        parts << QStringList{tr("Judged by a person"), tr("Approved by a person"), tr("Edited"),
                             tr("Evidence requested"), tr("Quickly approved")}
                     .at(static_cast<int>(*search.trait));
    }
    if (search.editedParam) {
        parts << tr("%1 edited").arg(shown(*search.editedParam));
    }
    if (search.filedFrom) {
        parts << tr("from %1").arg(ValueWords::day(*search.filedFrom));
    }
    if (search.filedBefore) {
        parts << tr("until %1").arg(ValueWords::day(*search.filedBefore - 1ms));
    }
    if (listing.onlyWithFindings) {
        parts << tr("Only with findings");
    }
    return parts.join(" · ");
}

} // namespace keyturn::desktop
