#include "desktop/batch/batch_dialog.h"

#include "desktop/batch/run_step_up_dialog.h"
#include "desktop/batch/run_summary.h"
#include "desktop/card/dry_run_section.h"
#include "desktop/card/evidence_list.h"
#include "desktop/card/facts_section.h"
#include "desktop/card/findings_panel.h"
#include "desktop/decision/approve_button.h"
#include "desktop/decision/choices.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/section_columns.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

BatchDialog::BatchDialog(Session& session, const QList<RequestPtr>& alike, int unopened, BatchKind kind,
                         QWidget* parent)
    : QDialog(parent), m_session(session), m_kind(kind), m_batch(new Batch(session, alike, unopened, kind, this)),
      m_table(new BatchTable(m_batch)),
      m_detail(named(scrolling(new QWidget, tr("Checks, evidence and dry run of the current row")), "batchDetail")),
      m_result(named(new Banner(this), "batchResult")), m_totals(named(new Text, "batchTotals")),
      m_recall(button(tr("Recall these"), "recallBatch")), m_approve(new ApproveButton({}, "confirm")) {
    const bool isRun = kind == BatchKind::PaymentRun;
    setWindowTitle(isRun ? tr("Payment run") : tr("Review as a batch"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QString title =
        isRun ? tr("Payment run: %1").arg(shortened(alike.first()->binding().task.value_or(QString()), 50))
              : RequestWords::title(alike.first()->card());
    auto* pulledOut = named(new Banner(this), "pulledOut");
    QPushButton* close = button(tr("Close"), "close");

    m_detail->setFixedHeight(fontMetrics().height() * 13);
    m_result->setMostLines(4);
    pulledOut->setMostLines(3);
    setLayout(padded(column({new Text({{title, Face::Title},
                                       {"   " + tr("You sign each row separately. Space or a click unticks one."),
                                        Face::Body, Tone::Muted}}),
                             pulledOut, Grow{m_table}, rule(), isRun ? runSummary() : m_detail, rule(), m_result,
                             row({Grow{m_totals}, m_recall, close, m_approve})}),
                     gap::page, gap::large));
    pulledOut->setNotice(pulledOutNotice());
    resize(QSize(1280, 760).boundedTo(parent->window()->size() - QSize(gap::page, gap::page)));

    m_arming.setSingleShot(true);
    m_arming.setTimerType(Qt::PreciseTimer);
    m_arming.start(armingDelay);
    connect(&m_arming, &QTimer::timeout, this, &BatchDialog::refresh);
    connect(m_batch, &Batch::coverageChanged, this, [this] {
        m_arming.start();
        refresh();
    });
    connect(m_batch, &Batch::sent, this, &BatchDialog::showResult);
    connect(&session, &Session::statusChanged, this, &BatchDialog::refresh);
    connect(m_approve, &QPushButton::clicked, this, &BatchDialog::approve);
    connect(m_recall, &QPushButton::clicked, m_batch, &Batch::recallApproved);
    connect(close, &QPushButton::clicked, this, &BatchDialog::reject);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showDetail(current.row()); });
    m_table->setCurrentIndex(m_batch->index(0, 0));
    m_table->setFocus();
    refresh();
}

// Closing now would look like a cancellation, and the decisions are already on their way.
void BatchDialog::reject() {
    if (!m_batch->isSending()) {
        QDialog::reject();
    }
}

QWidget* BatchDialog::runSummary() {
    auto* summary = new RunSummary(*m_batch, m_session.serverNow());
    connect(summary, &RunSummary::requestAsked, this, [this](const QString& id) {
        if (!m_batch->isSending()) {
            accept();
            emit requestAsked(id);
        }
    });
    QScrollArea* area = scrolling(summary, tr("Payments to decide alone, and totals by payee"));
    m_detail->setFixedHeight(fontMetrics().height() * 16);
    area->setFixedSize(fontMetrics().height() * 21, m_detail->height());
    summary->layout()->setContentsMargins(0, 0, gap::small, 0);
    return widgetOf(row({Grow{m_detail}, rule(Qt::Vertical), area}, gap::medium));
}

void BatchDialog::approve() {
    if (!RunStepUpDialog::isNeededFor(m_batch->ticked())) {
        m_batch->approveTicked({});
        return;
    }
    auto* dialog = new RunStepUpDialog(m_session, *m_batch, this);
    connect(dialog, &RunStepUpDialog::confirmed, m_batch, &Batch::approveTicked);
    dialog->open();
}

std::optional<Notice> BatchDialog::pulledOutNotice() const {
    QStringList parts;
    int total = m_batch->leftCount();
    for (const PulledOut reason : m_batch->pulledOut().keys()) {
        const QList<RequestPtr> requests = m_batch->pulledOut()[reason];
        total += static_cast<int>(requests.size());
        parts << reasonText(reason, static_cast<int>(requests.size()));
        // Nothing on its own card says what stood out.
        if (reason == PulledOut::Outlier) {
            QStringList amounts;
            for (const RequestPtr& request : requests.mid(0, 4)) {
                amounts << ValueWords::money(request->binding().impact);
            }
            parts.last() += " (" + amounts.join("; ") + (requests.size() > amounts.size() ? "; …)" : ")");
        }
    }
    if (m_batch->leftCount() > 0) {
        parts << tr("%Ln open with a colleague or left for the next batch", nullptr, m_batch->leftCount());
    }
    return total == 0 ? std::nullopt
                      : std::optional(Notice{Tone::Muted, tr("%Ln left out:", nullptr, total), parts.join(", ") + '.'});
}

QString BatchDialog::reasonText(PulledOut reason, int count) {
    // In the order of PulledOut.
    const std::array texts{tr("%Ln with high impact or several approvers", nullptr, count),
                           tr("%Ln with a finding", nullptr, count),
                           tr("%Ln with an earlier version or a note", nullptr, count),
                           tr("%Ln without Keyturn's dry run", nullptr, count),
                           tr("%Ln too detailed for a row", nullptr, count),
                           tr("%Ln with an unusual amount", nullptr, count),
                           tr("%Ln in a currency that fewer than three rows have", nullptr, count),
                           tr("%Ln that need(s) an update of Keyturn", nullptr, count)};
    return texts.at(static_cast<std::size_t>(reason));
}

void BatchDialog::showDetail(int current) {
    if (current < 0) {
        return;
    }
    const KnownRequest& request = *m_batch->rows()[current].shown;
    const Version& version = request.version;
    const Instant now = m_session.serverNow();
    auto* evidence = new EvidenceList(version);
    evidence->showAgesAt(now, EvidenceList::Tense::Present);
    auto* reason =
        new Text({{tr("Agent says:") + ' ', Face::Body, Tone::Muted}, {shown(version.card().reason.summary)}});
    QWidgetList sections{evidence};
    if (!version.lookups().facts.isEmpty()) {
        auto* facts = new FactsSection(version);
        facts->refresh({}, now);
        sections << facts;
    }
    sections << new DryRunSection(version, 4);
    m_detail->setWidget(widgetOf(
        padded(column({reason, FindingsPanel::forSigning(request, now, this), new SectionColumns(sections), Stretch()},
                      gap::tiny),
               gap::small, 0)));
}

void BatchDialog::refresh() {
    const QList<RequestPtr> ticked = m_batch->ticked();
    QList<Impact> impacts;
    for (const RequestPtr& request : ticked) {
        impacts << request->binding().impact;
    }
    const auto totals = totalsOf(impacts);
    const QString sums = totals ? ValueWords::money(*totals) : QString();
    const bool isLive = m_session.link() == client::Link::Live;
    QString whyOff;
    if (!totals || !isLive) {
        whyOff = totals ? tr("Deciding needs a connection to the server.") : tr("The total is too large to show.");
    } else if (m_batch->unseenCount() > 0) {
        whyOff = tr("Scroll on: %Ln row(s) not yet on screen.", nullptr, m_batch->unseenCount());
    }
    m_totals->setSpans({{sums.isEmpty() ? QString() : tr("Total") + "  ", Face::Body, Tone::Muted},
                        {sums, Face::Brand},
                        {whyOff.isEmpty() ? QString() : '\n' + whyOff, Face::Strong, Tone::Warning}});
    const bool isOn = whyOff.isEmpty() && !ticked.isEmpty() && !m_arming.isActive() && !m_batch->isSending();
    if (m_approve->hasFocus() && !isOn) {
        m_table->setFocus();
    }
    const auto count = static_cast<int>(ticked.size());
    m_approve->setText((m_kind == BatchKind::PaymentRun ? tr("Approve %Ln payment(s)", nullptr, count)
                                                        : tr("Approve %Ln request(s)", nullptr, count)) +
                       (RunStepUpDialog::isNeededFor(ticked) ? "…" : ""));
    m_approve->setEnabled(isOn);
    m_approve->setVisible(!ticked.isEmpty());
    m_recall->setVisible(m_batch->recallableCount() > 0);
    m_recall->setEnabled(isLive && !m_batch->isSending() && !m_arming.isActive());
}

void BatchDialog::showResult() {
    const auto countOf = [this](Batch::RowState state) {
        return static_cast<int>(std::ranges::count(m_batch->rows(), state, &Batch::Row::state));
    };
    const int notRecalled = countOf(Batch::RowState::NotRecalled);
    QStringList sentences{tr("%Ln approved.", nullptr, countOf(Batch::RowState::Approved) + notRecalled)};
    if (const int recalled = countOf(Batch::RowState::Recalled); recalled > 0) {
        sentences << tr("%Ln recalled.", nullptr, recalled);
    }
    // What may still run matters more than what was never approved.
    const auto listed = notRecalled > 0 ? Batch::RowState::NotRecalled : Batch::RowState::Failed;
    QStringList failures;
    for (const Batch::Row& row : m_batch->rows()) {
        if (row.state == listed) {
            failures << RequestWords::headline(row.shown->version) + ": " + row.cause;
        }
    }
    if (!failures.isEmpty()) {
        sentences << (notRecalled > 0 ? tr("%Ln could not be recalled:", nullptr, notRecalled)
                                      : tr("%Ln did not go through:", nullptr, static_cast<int>(failures.size())));
    }
    m_result->setNotice(
        Notice{failures.isEmpty() ? Tone::Muted : Tone::Danger, sentences.join(' '), failures.join('\n')});
    refresh();
}

} // namespace keyturn::desktop
