#include "desktop/batch/run_summary.h"

#include "desktop/theme/layout.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QPushButton>

namespace keyturn::desktop {

namespace {

QLayout* amountLine(const QString& party, const QString& amount, Face face) {
    auto* sum = new Text({{amount, Face::Strong}});
    sum->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return row({Grow{new Text({{party, face}})}, sum});
}

} // namespace

RunSummary::RunSummary(const Batch& batch, Instant now) : m_batch(batch), m_totals(column({}, gap::tiny)) {
    setLayout(column({named(widgetOf(pulledOut(now)), "decideAlone"), sectionHeading(tr("By payee")),
                      named(widgetOf(m_totals), "payeeTotals"), Stretch()},
                     gap::tiny));
    connect(&batch, &Batch::coverageChanged, this, &RunSummary::showTotals);
    showTotals();
}

QLayout* RunSummary::pulledOut(Instant now) {
    constexpr int mostListed = 30;
    QBoxLayout* lines = column({}, gap::small);
    for (const auto& [reason, requests] : m_batch.pulledOut().asKeyValueRange()) {
        for (const RequestPtr& request : requests) {
            if (lines->count() == mostListed) {
                return lines;
            }
            if (lines->count() == 0) {
                lines->addLayout(sectionHeading(tr("To decide alone")));
            }
            QPushButton* open = link(tr("Open"), "openPulledOut");
            open->setAccessibleName(tr("Open %1").arg(RequestWords::headline(request->version)));
            connect(open, &QPushButton::clicked, this, [this, id = request->view.id] { emit requestAsked(id); });
            lines->addLayout(column({amountLine(RequestWords::party(request->version),
                                                ValueWords::money(request->binding().impact), Face::Strong),
                                     row({Grow{new Text({whyAlone(reason, *request, now)})}, open})},
                                    0));
        }
    }
    return lines;
}

Span RunSummary::whyAlone(PulledOut reason, const KnownRequest& request, Instant now) {
    if (const Findings findings = findingsOf(request.view, request.version, now); !findings.isEmpty()) {
        return withSign({FindingWords::label(findings.first(), request.version), Face::Small,
                         FindingWords::toneOf(findings.first())});
    }
    return {reason == PulledOut::HasHistory ? tr("It has a note, a comment or an earlier version")
                                            : tr("A row cannot show all that matters"),
            Face::Small, Tone::Muted};
}

void RunSummary::showTotals() {
    // The totals stay while the run is being signed, and afterwards.
    const QList<RequestPtr> ticked = m_batch.ticked();
    if (ticked == m_counted || m_batch.isSending() ||
        (ticked.isEmpty() && std::ranges::count(m_batch.rows(), Batch::RowState::Open, &Batch::Row::state) == 0)) {
        return;
    }
    m_counted = ticked;
    struct Payee {
        QString name;
        int count = 0;
        Decimal total;
    };
    // By the payee itself, since two may be shown under one name.
    QMap<std::pair<QString, QString>, Payee> payees;
    for (const RequestPtr& request : ticked) {
        const Impact& impact = request->binding().impact;
        const QString name = RequestWords::party(request->version);
        Payee& payee = payees[{impact.currency.value_or(QString()), name + '\n' + impact.payee.value_or(QString())}];
        payee = {name, payee.count + 1, payee.total.plus(impact.amount.value_or(Decimal())).value_or(Decimal())};
    }
    clearLayout(m_totals);
    for (const auto& [key, payee] : payees.asKeyValueRange()) {
        m_totals->addLayout(
            amountLine(payee.count > 1 ? payee.name + " (" + QLocale().toString(payee.count) + ')' : payee.name,
                       ValueWords::money(payee.total, key.first), Face::Body));
    }
}

} // namespace keyturn::desktop
