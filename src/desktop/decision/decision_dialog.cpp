#include "desktop/decision/decision_dialog.h"

#include "core/rules/findings.h"
#include "desktop/card/findings_panel.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QPointer>

namespace keyturn::desktop {

DecisionDialog::DecisionDialog(Decider& decider, RequestPtr shown, QWidget* parent)
    : QDialog(parent), m_decider(decider), m_shown(std::move(shown)),
      m_redFindings(namesToAcknowledge(findingsOf(m_shown->view, m_shown->version, session().serverNow()))),
      m_problem(named(new Banner(this), "problem")), m_overtaken(named(new Banner(this), "overtaken")) {
    setAttribute(Qt::WA_DeleteOnClose);
}

Notice DecisionDialog::noticeOf(const Problem& problem) {
    if (httpStatus(problem.code) >= 500 && problem.code != Code::Busy) {
        return {Tone::Danger, tr("No answer came."),
                RequestWords::problem(problem) + ' ' +
                    tr("Once the connection is back, the card shows whether your decision arrived.")};
    }
    return {Tone::Danger, tr("Nothing was decided."), RequestWords::problem(problem)};
}

// Closing now would look like a cancellation, and the decision is already on its way.
void DecisionDialog::reject() {
    if (!m_decider.isBusy()) {
        QDialog::reject();
    }
}

void DecisionDialog::assemble(QWidget* top, QWidget* content, QPushButton* confirm) {
    m_confirm = confirm;
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    QLayout* rest =
        padded(column({Grow{content}, m_problem, m_overtaken, row({Stretch(), cancel, confirm})}, gap::medium),
               gap::page, gap::large);
    setLayout(column({top, Grow{widgetOf(rest)}}, 0));
    connect(cancel, &QPushButton::clicked, this, &DecisionDialog::reject);
    connect(confirm, &QPushButton::clicked, this, [this] {
        m_problem->setNotice({});
        submit();
    });
    connect(&m_decider, &Decider::busyChanged, this, &DecisionDialog::refreshConfirm);
    connect(&session(), &Session::requestsChanged, this, &DecisionDialog::refreshConfirm);
    connect(&session(), &Session::statusChanged, this, &DecisionDialog::refreshConfirm);
    refreshConfirm();
}

QWidget* DecisionDialog::titleBlock(const QString& title) const {
    return titleBlock(title, RequestWords::headline(m_shown->version));
}

QWidget* DecisionDialog::titleBlock(const QString& title, const QString& subtitle) {
    QBoxLayout* lines = column({new Text({{title, Face::Title}}), muted(subtitle, Face::Body)}, 2);
    lines->setContentsMargins(gap::page, gap::large, gap::page, 0);
    return widgetOf(lines);
}

QWidget* DecisionDialog::findingsBlock() {
    constexpr int tallest = 170;
    return withinHeight(FindingsPanel::forSigning(*m_shown, session().serverNow(), this), {contentWidth, tallest},
                        tr("Findings"));
}

void DecisionDialog::fitToContent() {
    resize(usualWidth, layout()->totalHeightForWidth(usualWidth));
}

void DecisionDialog::refreshConfirm() {
    if (m_confirm == nullptr) {
        return;
    }
    const auto overtaken = whyOvertaken();
    m_overtaken->setNotice(m_decider.isBusy() ? std::nullopt : overtaken);
    const bool isOn = !overtaken && !m_decider.isBusy() && isComplete();
    if (m_confirm->hasFocus() && !isOn) {
        m_confirm->clearFocus();
    }
    m_confirm->setEnabled(isOn);
}

Decider::Done DecisionDialog::finishing() {
    return [self = QPointer(this)](const Result<RequestPtr>& result) {
        if (self && result) {
            self->accept();
            emit self->succeeded(*result);
        } else if (self) {
            self->m_problem->setNotice(noticeOf(result.error()));
            self->onRefused(result.error());
        }
    };
}

std::optional<Notice> DecisionDialog::whyOvertaken() const {
    const RequestPtr latest = session().request(m_shown->view.id);
    if (latest && latest->version.needsUpdate()) {
        return Notice{Tone::Warning, tr("Update to decide."),
                      tr("This version of Keyturn can no longer read all of this request.")};
    }
    if (!latest || latest->version.digest() != m_shown->version.digest() ||
        latest->version.intact() != m_shown->version.intact()) {
        return Notice{Tone::Warning, tr("There is a new version."), tr("Close this and read the card again.")};
    }
    if (latest->view.state != m_shown->view.state) {
        return Notice{Tone::Warning,
                      tr("Meanwhile it became: %1.").arg(RequestWords::stateInSentence(latest->view.state)),
                      tr("Close this and read the card again.")};
    }
    if (latest->view.approvals.size() != m_shown->view.approvals.size()) {
        return Notice{Tone::Warning, tr("A colleague has signed meanwhile."),
                      tr("Close this and read the card again.")};
    }
    if (approves() && latest->view.team().hold) {
        return Notice{Tone::Warning, tr("A colleague has put it on hold."), tr("Close this and read the card again.")};
    }
    const QStringList red = namesToAcknowledge(findingsOf(latest->view, latest->version, session().serverNow()));
    if (approves() && std::ranges::any_of(red, [this](const QString& name) { return !m_redFindings.contains(name); })) {
        return Notice{Tone::Warning, tr("There is a new finding."), tr("Close this and read the card again.")};
    }
    return whyOffline();
}

std::optional<Notice> DecisionDialog::whyOffline() const {
    if (session().link() != client::Link::Live) {
        return Notice{Tone::Warning, tr("The connection is lost."), tr("You can go on here once it is back.")};
    }
    return std::nullopt;
}

} // namespace keyturn::desktop
