#include "desktop/decision/recall_strip.h"

#include "desktop/menus/actions.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {
namespace {

constexpr Duration lingering = 8s;

} // namespace

RecallStrip::RecallStrip(const Session& session, QAction* recallLast, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_session(session), m_takeBack(link(tr("Take back"), "takeBackLast")),
      m_recall(link(tr("Recall"), "recallLast")), m_recallLast(recallLast) {
    setObjectName("recallStrip");
    setMostLines(1);
    addControl(m_takeBack);
    addControl(m_recall);
    m_takeBack->setToolTip(tr("The request returns to the inbox."));
    m_recall->setToolTip(tr("The request is closed, and cannot be opened again."));
    Actions::serve(recallLast, this, [this] { m_recall->click(); });
    recallLast->setEnabled(false);
    connect(m_takeBack, &QPushButton::clicked, this,
            [this] { emit chosen(Choice::TakeBack, m_session.request(m_id)); });
    connect(m_recall, &QPushButton::clicked, this, [this] { emit chosen(Choice::Recall, m_session.request(m_id)); });
    connect(&session, &Session::requestsChanged, this, &RecallStrip::refresh);
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &RecallStrip::refresh);
    clock->start(500ms);
}

void RecallStrip::announce(const RequestPtr& request, Choice choice) {
    // A countdown gives way only to another approval, or to one that is taken back.
    const bool keepsCountdown = m_recallLast->isEnabled() && choice != Choice::TakeBack && request->view.id != m_id &&
                                request->view.state != State::Approved;
    if (choice != Choice::Acknowledge && !keepsCountdown) {
        // A press that began on the earlier request must not end on this one.
        m_takeBack->setDown(false);
        m_recall->setDown(false);
        m_isTakenBack = choice == Choice::TakeBack;
        m_id = request->view.id;
        m_shownUntil.setRemainingTime(lingering);
        refresh();
    }
}

void RecallStrip::refresh() {
    const RequestPtr request = m_session.request(m_id);
    // Pending with no approval, it has come back as a new version, of which this has nothing to say.
    if (!request || m_shownUntil.hasExpired() ||
        (request->view.state == State::Pending && request->view.approvals.isEmpty() && !m_isTakenBack)) {
        setNotice({});
        m_recallLast->setEnabled(false);
        return;
    }
    const RequestView& view = request->view;
    const Duration left =
        view.state == State::Approved ? view.notBefore.value_or(Instant()) - m_session.serverNow() : Duration();
    const Badge state = RequestWords::state(view.state);
    QString title = view.state == State::Pending ? tr("Signed; it waits for a second approver.") : state.text + '.';
    if (m_isTakenBack && view.state == State::Pending) {
        title = tr("Your approval is taken back.");
    } else if (left > Duration()) {
        title = tr("Approved; runs in %1.").arg(ValueWords::span(left));
        m_shownUntil.setRemainingTime(lingering);
    }
    m_takeBack->setVisible(Choices::canTakeBack(view, m_session.account().name));
    m_takeBack->setEnabled(m_session.link() == client::Link::Live);
    m_recall->setVisible(view.state == State::Approved);
    m_recall->setEnabled(m_session.link() == client::Link::Live);
    m_recallLast->setEnabled(view.state == State::Approved);
    setNotice(Notice{state.tone, title, RequestWords::headline(request->version)});
}

} // namespace keyturn::desktop
