#include "desktop/batch/run_step_up_dialog.h"

#include "desktop/decision/approve_button.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

namespace {

RunChallengeBody challengeFor(const QList<RequestPtr>& requests) {
    RunChallengeBody body;
    for (const RequestPtr& request : requests) {
        body.digests << request->version.digest();
    }
    return body;
}

} // namespace

RunStepUpDialog::RunStepUpDialog(Session& session, const Batch& batch, QWidget* parent)
    : QDialog(parent), m_session(session), m_batch(batch), m_shown(batch.ticked()),
      m_problem(named(new Banner(this), "problem")),
      m_confirm(new ApproveButton(tr("Sign and approve %Ln payment(s)", nullptr, static_cast<int>(m_shown.size())),
                                  "confirm")) {
    setWindowTitle(tr("Confirm a payment run"));
    setAttribute(Qt::WA_DeleteOnClose);
    int willRun = 0;
    bool needsRetyping = false;
    QStringList capacities;
    for (const RequestPtr& request : m_shown) {
        const Impact& impact = request->binding().impact;
        addTo(m_totals, impact.currency.value(), impact.amount.value());
        willRun += int{request->view.approvals.size() + 1 >= request->view.approvalsNeeded};
        needsRetyping = needsRetyping || confirmationFor(request->version, request->view.approvals.size());
        capacities << TeamWords::viewersCapacity(request->view.team());
    }
    capacities.removeDuplicates();
    capacities.prepend(willRun == 0 ? tr("Others must sign after you.")
                                    : tr("With your signature, %Ln payment(s) run(s).", nullptr, willRun));
    auto* band = new Banner(Notice{Tone::Warning, tr("High impact."), capacities.join(' ').simplified()},
                            Banner::Shape::FullWidth);
    band->layout()->setContentsMargins(band->layout()->contentsMargins() + QMargins(0, gap::small, 0, gap::small));

    auto* stakes = named(new Text({{tr("%Ln payment(s)", nullptr, static_cast<int>(m_shown.size())) + " · " +
                                        shortened(m_shown.first()->binding().task.value_or(QString()), 60) + '\n',
                                    Face::Strong},
                                   {ValueWords::money(m_totals), Face::Title}}),
                         "stakes");
    // To be typed, not copied.
    stakes->setContextMenuPolicy(Qt::NoContextMenu);
    QList<Part> parts{stakes, muted(tr("None of them has a finding. Each is signed by its own digest."), Face::Body),
                      rule()};
    for (const QString& currency : needsRetyping ? m_totals.keys() : QStringList()) {
        m_retyped[currency] = named(new QLineEdit, "total" + currency);
        connect(m_retyped[currency], &QLineEdit::textChanged, this, &RunStepUpDialog::refresh);
        connect(m_retyped[currency], &QLineEdit::editingFinished, this, [this, currency] {
            const QString typed = m_retyped[currency]->text();
            const bool isWrong = !typed.isEmpty() && !confirms(typed, Totals{{currency, m_totals[currency]}});
            m_problem->setNotice(
                isWrong ? std::optional(Notice{Tone::Warning, tr("That is not the total in %1.").arg(currency)})
                        : std::nullopt);
            refresh();
        });
        parts << labelled(tr("They cannot be reversed. Type the total in %1 again").arg(currency), m_retyped[currency]);
    }
    m_credentials = new CredentialsField(session, m_shown);
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    parts << m_credentials
          << muted(tr("Enter does not approve. Click the button, or tab out of the field and press %1.")
                       .arg(QKeySequence(Qt::CTRL | Qt::Key_Enter).toString(QKeySequence::NativeText)))
          << m_problem << Stretch() << row({Stretch(), cancel, m_confirm});
    setLayout(column({band, Grow{widgetOf(padded(column(parts, gap::medium), gap::page, gap::large))}}, 0));
    constexpr int width = 600;
    resize(width, layout()->totalHeightForWidth(width));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &RunStepUpDialog::submit);
    connect(&batch, &Batch::coverageChanged, this, &RunStepUpDialog::refresh);
    (m_retyped.isEmpty() ? static_cast<QWidget*>(m_credentials) : m_retyped.first())->setFocus();
    refresh();
}

bool RunStepUpDialog::isNeededFor(const QList<RequestPtr>& requests) {
    return std::ranges::any_of(requests, [](const RequestPtr& request) { return request->card().highImpact; });
}

void RunStepUpDialog::refresh() {
    const bool isAsShown = m_batch.ticked() == m_shown;
    if (!isAsShown) {
        m_problem->setNotice(Notice{Tone::Warning, tr("One of these payments has changed."),
                                    tr("Close this and look at the run again.")});
    }
    const bool isRetyped = std::ranges::all_of(m_retyped.keys(), [this](const QString& currency) {
        return confirms(m_retyped[currency]->text(), Totals{{currency, m_totals[currency]}});
    });
    const bool isOn = isAsShown && isRetyped && !m_isWaiting;
    if (m_confirm->hasFocus() && !isOn) {
        m_confirm->clearFocus();
    }
    m_confirm->setEnabled(isOn);
}

void RunStepUpDialog::submit() {
    const auto take = [this](const Result<ChallengeAnswer>& answer) {
        m_isWaiting = false;
        if (!answer) {
            m_problem->setNotice(
                Notice{Tone::Danger, tr("Nothing was decided."), RequestWords::problem(answer.error())});
            m_credentials->setFocus();
        }
        refresh();
        // It may have been cancelled while the server was at work.
        if (!answer || !isVisible() || m_batch.ticked() != m_shown) {
            return;
        }
        QStringList totals;
        for (const QString& currency : m_retyped.keys()) {
            totals << m_totals[currency].toString() + ' ' + currency;
        }
        accept();
        emit confirmed({.challenge = answer->challenge,
                        .confirmation = totals.isEmpty() ? std::nullopt : std::optional(totals.join(" + "))});
    };
    m_isWaiting = true;
    m_problem->setNotice({});
    refresh();
    m_credentials->obtain([this, take](const Result<FreshCredentials>& own) {
        if (!own) {
            return take(own.error());
        }
        RunChallengeBody body = challengeFor(m_shown);
        body.credentials = *own;
        m_session.api().challenge(body, {this, take});
    });
}

} // namespace keyturn::desktop
