#include "desktop/insights/backtest_view.h"

#include "client/api/downloads.h"
#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QHeaderView>

namespace keyturn::desktop {

BacktestView::BacktestView(client::Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_work(new DownloadProgress(this)),
      m_summary(named(new Text, "backtestSummary")), m_table(named(new QTableWidget(0, 6), "backtestChanges")),
      m_checks(named(new ChartTable(tr("Checks")), "backtestChecks")) {
    m_table->setAccessibleName(tr("Requests whose tier would change"));
    asPlainTable(m_table);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setHorizontalHeaderLabels(
        {tr("Filed"), tr("Tool"), tr("Was"), tr("Would be"), tr("What people did"), tr("Request")});
    m_table->horizontalHeader()->setStretchLastSection(true);
    offerCopying(m_table, [](const QModelIndex& index) { return index.data().toString(); });
    setLayout(column({m_work, m_summary, Grow{m_table}, m_checks}, gap::medium));
    m_checks->hide();
    connect(m_table, &QTableWidget::activated, this, [this](const QModelIndex& cell) {
        // An administrator sees that a request changes, and not the request.
        if (m_session.account().isAuditor()) {
            emit requestAsked(cell.siblingAtColumn(m_table->columnCount() - 1).data().toString());
        }
    });
}

void BacktestView::clear() {
    m_work->reset();
    m_summary->setSpans({});
    m_table->setRowCount(0);
    m_checks->hide();
}

void BacktestView::replay(const QString& name, const Result<QString>& source, const Search& range) {
    if (!source) {
        m_work->fail(shown(QString(source.error().detail).replace('\n', ' ')));
        return;
    }
    const auto reader = std::make_shared<client::downloads::BacktestReader>();
    m_work->run(
        m_session.api(), client::downloads::backtest(range, source->toUtf8()),
        [reader](const QByteArray& part) { reader->take(part); },
        [this, reader, name] {
            showResult(reader->latest());
            emit finished();
            const int unseen = static_cast<int>(reader->latest().unseenCount);
            return unseen > 0 ? Notice{Tone::Danger, shown(name) + ':',
                                       tr("%Ln request(s) that people rejected or edited would run without review.",
                                          nullptr, unseen)}
                              : Notice{Tone::Good, shown(name) + ':',
                                       tr("Nothing that people rejected or edited would run without review.")};
        });
}

void BacktestView::showResult(const Backtest& result) {
    m_summary->setSpans(summaryOf(result));
    m_checks->setChart(Charts::ofChecks(result.checks));
    constexpr int mostChecksInView = 6;
    m_checks->setFixedHeight((std::min(m_checks->rowCount(), mostChecksInView) + 1) *
                             m_checks->verticalHeader()->defaultSectionSize());
    m_checks->setVisible(!result.checks.isEmpty());
    const QList<TierChange> changes = result.unseen + result.changes;
    m_table->setRowCount(static_cast<int>(changes.size()));
    for (int line = 0; line < changes.size(); ++line) {
        const TierChange& change = changes[line];
        const QString fate = (change.edited ? tr("Edited") + ", " : QString()) + RequestWords::state(change.state).text;
        const QStringList cells{ValueWords::day(change.filedAt),
                                shown(change.tool),
                                RequestWords::tier(change.was),
                                RequestWords::tier(change.becomes),
                                (line < result.unseen.size() ? "▲ " : "") + fate,
                                shown(change.requestId)};
        for (int column = 0; column < cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            if (line < result.unseen.size()) {
                cell->setForeground(colorsOf(Tone::Danger, palette()).text);
            }
            m_table->setItem(line, column, cell);
        }
    }
    for (int column = 0; column + 1 < m_table->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, m_table->columnWidth(column) + gap::page);
    }
}

Spans BacktestView::summaryOf(const Backtest& result) {
    const auto number = [](qint64 value) { return QLocale().toString(value); };
    const qint64 saved = result.interruptionsBefore - result.interruptionsAfter;
    QStringList facts{tr("%Ln request(s) replayed", nullptr, static_cast<int>(result.replayed - result.skipped))};
    if (result.skipped > 0) {
        facts << tr("%Ln left out (undos and erased cards)", nullptr, static_cast<int>(result.skipped));
    }
    if (result.withoutFacts > 0) {
        facts << tr("%Ln with a check left out, since its facts are not on record", nullptr,
                    static_cast<int>(result.withoutFacts));
    }
    qint64 moved = 0;
    qint64 unseen = 0;
    for (const TierMove& move : result.moves) {
        facts << RequestWords::tier(move.was) + " → " + RequestWords::tier(move.becomes) + ": " + number(move.count);
        moved += move.count;
        unseen += approvalsNeeded(move.was) > 0 && approvalsNeeded(move.becomes) == 0 ? move.count : 0;
    }
    if (const qsizetype listed = result.unseen.size() + result.changes.size(); moved > listed) {
        facts << tr("the first %1 are listed").arg(number(listed));
    }
    return {
        {tr("%Ln request(s) that went to a person would run without review", nullptr, static_cast<int>(unseen)) + '\n',
         Face::Brand},
        {(saved >= 0 ? tr("%Ln interruption(s) fewer", nullptr, static_cast<int>(saved))
                     : tr("%Ln interruption(s) more", nullptr, static_cast<int>(-saved))),
         Face::Strong},
        {"  " +
         tr("%1 approvals in place of %2").arg(number(result.interruptionsAfter), number(result.interruptionsBefore)) +
         '\n'},
        {facts.join(" · "), Face::Body, Tone::Muted}};
}

} // namespace keyturn::desktop
