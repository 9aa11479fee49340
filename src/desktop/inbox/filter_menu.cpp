#include "desktop/inbox/filter_menu.h"

#include "desktop/inbox/filter_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/menu_choices.h"
#include "desktop/theme/periods.h"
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

    addPeriods(localDay(now));
    addAction(tr("Amount, parameter, fact, agent or approver…"), this, &FilterMenu::moreAsked);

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
                   m_listing.search.sort.reset();
                   emit chosen(m_listing);
               });
    addSeparator();
    addAction(tr("Save as a view…"), this, &FilterMenu::savingAsked);
}

void FilterMenu::addPeriods(QDate today) {
    using Period = std::pair<std::optional<Instant>, std::optional<Instant>>;
    QStringList titles{tr("Any")};
    QList<Period> periods{{}};
    for (const int days : {1, 7, 30, 90, 365}) {
        titles << (days == 1 ? tr("Today") : tr("In the last %Ln day(s)", nullptr, days));
        periods.emplace_back(startOfDay(today.addDays(1 - days)), std::nullopt);
    }
    for (const CalendarPeriod& period : CalendarPeriod::around(today)) {
        titles << period.title;
        periods.emplace_back(startOfDay(period.first), startOfDay(period.last.addDays(1)));
    }
    const Search& search = m_listing.search;
    for (const DateField field : {DateField::Filed, DateField::Executed}) {
        QMenu* menu = addMenu(field == DateField::Filed ? tr("Filed") : tr("Executed"));
        menu->setEnabled(field == DateField::Filed || m_listing.remoteSearch());
        addChoices(menu, titles, search.dateField == field ? periods.indexOf(Period(search.from, search.before)) : 0,
                   [this, periods, field](int index) {
                       std::tie(m_listing.search.from, m_listing.search.before) = periods[index];
                       m_listing.search.dateField = index == 0 ? DateField::Filed : field;
                       emit chosen(m_listing);
                   });
    }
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
    for (const auto& [name, value] : search.fields.asKeyValueRange()) {
        parts << tr("%1: %2").arg(FilterDialog::fieldTitle(name), shortened(value, 40));
    }
    if (search.minAmount) {
        parts << tr("at least %1").arg(ValueWords::money(*search.minAmount, {}));
    }
    if (search.maxAmount) {
        parts << tr("at most %1").arg(ValueWords::money(*search.maxAmount, {}));
    }
    if (search.dateField == DateField::Executed) {
        parts << tr("Executed");
    }
    if (search.from) {
        parts << tr("from %1").arg(ValueWords::day(*search.from));
    }
    if (search.before) {
        parts << tr("until %1").arg(ValueWords::day(*search.before - 1ms));
    }
    if (listing.onlyWithFindings) {
        parts << tr("Only with findings");
    }
    return parts.join(" · ");
}

} // namespace keyturn::desktop
