#include "desktop/insights/money_overview.h"

#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QHeaderView>

namespace keyturn::desktop {

namespace {

/// In the order of the headings.
QList<Totals> totalsIn(const MoneyFigures& money) {
    return {money.paid, money.stopped, money.corrected};
}

} // namespace

MoneyOverview::MoneyOverview()
    : m_byTool(makeTable(tr("Tool"), "moneyByTool")), m_byAgent(makeTable(tr("Agent"), "moneyByAgent")) {
    const QStringList meanings{tr("What ran."), tr("What people rejected or recalled."),
                               tr("By how much edits changed the amounts that ran.")};
    QBoxLayout* tiles = row({}, gap::medium);
    for (qsizetype index = 0; index < meanings.size(); ++index) {
        m_sums << named(new Text, "moneySum");
        tiles->addWidget(
            shaded(widgetOf(padded(
                column({heading(headings().at(index)), m_sums.last(), Stretch(), muted(meanings[index])}, gap::tiny),
                gap::large, gap::medium))),
            1);
    }
    setLayout(column({tiles, Grow{m_byTool}, Grow{m_byAgent}}, gap::medium));
}

void MoneyOverview::present(const Insights& insights) {
    const QList<Totals> totals = totalsIn(insights.money);
    for (qsizetype index = 0; index < totals.size(); ++index) {
        QStringList lines;
        for (const auto& [currency, amount] : totals[index].asKeyValueRange()) {
            // A narrow tile may then break before the currency.
            lines << ValueWords::money(amount, currency).replace(QChar::Nbsp, ' ');
        }
        m_sums[index]->setSpans({{lines.isEmpty() ? tr("Nothing") : lines.join('\n'), Face::Brand,
                                  lines.isEmpty() ? Tone::Muted : Tone::Plain}});
    }
    fill(*m_byTool, insights.moneyByTool);
    fill(*m_byAgent, insights.moneyByAgent);
}

QTableWidget* MoneyOverview::makeTable(const QString& firstHeading, const QString& objectName) {
    auto* table = named(new QTableWidget(0, 4, this), objectName);
    table->setAccessibleName(firstHeading);
    asPlainTable(table);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setHorizontalHeaderLabels(QStringList{firstHeading} + headings());
    // No amount is ever cut.
    table->horizontalHeader()->setMinimumSectionSize(fontMetrics().height() * 7);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int place = 1; place < table->columnCount(); ++place) {
        table->horizontalHeaderItem(place)->setTextAlignment(Qt::AlignRight);
    }
    offerCopying(table, [](const QModelIndex& index) { return index.data().toString(); });
    return table;
}

// A row for each currency, since amounts are never converted.
void MoneyOverview::fill(QTableWidget& table, const QMap<QString, MoneyFigures>& figures) {
    table.setRowCount(0);
    for (const auto& [name, money] : figures.asKeyValueRange()) {
        QStringList currencies = money.paid.keys() + money.stopped.keys();
        currencies.removeDuplicates();
        for (const QString& currency : std::as_const(currencies)) {
            const int line = table.rowCount();
            table.insertRow(line);
            table.setItem(line, 0, new QTableWidgetItem(name.isEmpty() ? tr("Filed by a person") : shown(name)));
            for (int place = 1; const Totals& totals : totalsIn(money)) {
                auto* cell = new QTableWidgetItem(
                    totals.contains(currency) ? ValueWords::money(totals[currency], currency) : "–");
                cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
                table.setItem(line, place++, cell);
            }
        }
    }
}

} // namespace keyturn::desktop
