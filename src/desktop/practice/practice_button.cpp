#include "desktop/practice/practice_button.h"

#include "desktop/practice/practice_dialog.h"
#include "desktop/queues/queue.h"
#include "desktop/theme/layout.h"

namespace keyturn::desktop {
namespace {

/// A request for which this person wants more evidence will come back to them.
bool isWorkFor(const QString& person, const RequestSummary& request) {
    if (request.state == State::NeedsEvidence) {
        return request.lastDecider == person;
    }

    return belongsTo(Queue::Inbox, request) || belongsTo(Queue::SecondApproval, request);
}

} // namespace

PracticeButton::PracticeButton(client::SignIn& signIn) : m_signIn(signIn), m_button(link({}, "endPractice")) {
    setLayout(padded(row({m_button}), 0, 0));
    restart();
    connect(m_button, &QPushButton::clicked, this, &PracticeButton::showResults);
    connect(&signIn, &client::SignIn::changed, this, &PracticeButton::followSession);
    followSession();
}

void PracticeButton::restart() {
    m_button->setText(tr("End practice"));
}

void PracticeButton::followSession() {
    Session* session = m_signIn.session();
    m_button->setEnabled(session != nullptr);
    if (session == m_session) {
        return;
    }
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = session;
    m_pendingCall.reset();
    m_hadWork = false;
    if (session != nullptr) {
        connect(session, &Session::requestsChanged, this, &PracticeButton::endIfCleared);
        endIfCleared();
    }
}

void PracticeButton::endIfCleared() {
    const bool hasWork = std::ranges::any_of(m_session->summaries(), [this](const SummaryPtr& request) {
        return isWorkFor(m_session->profile().username, *request);
    });
    if (m_hadWork && !hasWork) {
        showResults();
    }
    m_hadWork = hasWork;
}

void PracticeButton::showResults() {
    const auto show = [this](const Result<QJsonObject>& answer) {
        if (!answer) {
            emit failed(answer.error());
            return;
        }
        if (auto* earlier = findChild<PracticeDialog*>()) {
            earlier->close();
        }
        m_button->setText(tr("Show results"));
        auto* dialog = new PracticeDialog(wire::decode<PracticeResults>(*answer).value_or(PracticeResults()), this);
        connect(dialog, &PracticeDialog::requestAsked, this, &PracticeButton::requestAsked);
        dialog->open();
    };
    m_pendingCall = std::make_unique<QObject>();
    m_session->api().download({.path = practicePath}, {m_pendingCall.get(), show});
}

} // namespace keyturn::desktop
