#include "desktop/card/card_pane.h"

#include "core/request/link.h"
#include "desktop/audit/receipt_file.h"
#include "desktop/card/compare_dialog.h"
#include "desktop/card/timeline_dialog.h"
#include "desktop/decision/take_back_action.h"
#include "desktop/diff/diff_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include <QApplication>
#include <QClipboard>

namespace keyturn::desktop {

CardPane::CardPane(Session& session, const Actions& actions)
    : m_session(session), m_actions(actions), m_flow(new DecisionFlow(session, this)), m_header(new CardHeader),
      m_findings(new Findings), m_scroll(named(scrolling(new QWidget, tr("Card")), "cardScroll")),
      m_problem(named(new Banner(this, Banner::Shape::FullWidth), "decisionProblem")),
      m_recall(new RecallStrip(session, actions[MenuAction::RecallLast], this)), m_bar(new DecisionBar(actions)) {

    m_problem->setMostLines(3);
    m_card = widgetOf(column({m_header, m_findings, rule(), Grow{m_scroll}}, 0));
    m_placeholder = widgetOf(row({Stretch(), muted(tr("Choose a request to read its card."), Face::Body), Stretch()}));
    setLayout(column({Grow{m_card}, Grow{m_placeholder}, m_problem, m_recall, m_bar}, 0));

    m_arming.setSingleShot(true);
    m_arming.setTimerType(Qt::PreciseTimer);
    m_arming.setInterval(armingDelay);
    // Paging through the list should not ask the connector about every card on the way.
    m_recheckDelay.setSingleShot(true);
    m_recheckDelay.setInterval(300ms);
    auto* clock = new QTimer(this);
    clock->start(1s);
    connect(clock, &QTimer::timeout, this, &CardPane::refresh);
    connect(&m_arming, &QTimer::timeout, this, &CardPane::refresh);
    connect(&m_recheckDelay, &QTimer::timeout, this, &CardPane::recheckRecords);
    connect(&session, &Session::requestsChanged, this, &CardPane::takeLatest);
    connect(&session, &Session::standingChanged, this, &CardPane::refresh);
    connect(m_header, &CardHeader::timelineAsked, actions[MenuAction::Timeline], &QAction::trigger);
    connect(m_findings, &Findings::comparisonAsked, this, &CardPane::compareWith);
    connect(m_findings, &Findings::rebuilt, this, [this](bool hasNewKind) {
        orderTabs();
        // A warning that has just arrived has not been read.
        if (hasNewKind) {
            m_arming.start();
        }
    });
    connectDecisions();
    serveActions();
    takeLatest();
}

void CardPane::connectDecisions() {
    const auto begin = [this](Choice choice, const RequestPtr& request) {
        m_problem->setNotice({});
        m_flow->begin(choice, request, request == m_shown ? Duration(m_onScreen.elapsed()) : Duration());
    };
    auto* takeBack = new TakeBackAction(m_session, *m_flow, m_actions[MenuAction::TakeBackLast], this);
    connect(takeBack, &TakeBackAction::chosen, this, begin);
    connect(takeBack, &TakeBackAction::refused, this, &CardPane::showProblem);
    connect(m_recall, &RecallStrip::chosen, this, begin);
    connect(m_bar, &DecisionBar::chosen, this, [this, begin](Choice choice) { begin(choice, m_shown); });
    connect(m_bar, &DecisionBar::queueAsked, this, [this] { emit requestAsked(QString(m_id)); });
    connect(m_flow, &DecisionFlow::busyChanged, this, &CardPane::refresh);
    connect(m_flow, &DecisionFlow::failed, this, [this](const RequestPtr& request, Notice notice) {
        if (request->view.id != m_id) {
            notice.title = RequestWords::headline(request->version) + ": " + notice.title;
        }
        m_problem->setNotice(notice);
    });
    connect(m_flow, &DecisionFlow::decided, this, [this](const RequestPtr& request, Choice choice) {
        m_recall->announce(request, choice);
        if (choice == Choice::TakeBack) {
            emit requestAsked(request->view.id);
        } else if (!isOneOf(choice, Choice::Recall, Choice::Undo)) {
            emit decided(request->view.id);
        }
    });
    connect(m_flow, &DecisionFlow::needsReading, this, [this](const QString& id, const Notice& why) {
        if (id != m_id) {
            emit requestAsked(id);
        }
        m_problem->setNotice(why);
    });
}

void CardPane::setSelectedId(const QString& id) {
    if (m_selectedId != id) {
        m_selectedId = id;
        m_arming.start();
        refresh();
    }
}

void CardPane::open(const QString& id) {
    if (std::exchange(m_id, id) != id) {
        m_session.setOpenCard(id);
        m_problem->setNotice({});
        takeLatest();
    }
}

// A card that changed while the window was hidden, or behind a dialog, has not been on screen. And the second click on
// a dialog's button must not land on Approve.
bool CardPane::event(QEvent* event) {
    if (isOneOf(event->type(), QEvent::Show, QEvent::WindowUnblocked)) {
        m_arming.start();
        refresh();
    }
    // Behind another page, no one would see what became of a press.
    if (isOneOf(event->type(), QEvent::Show, QEvent::Hide)) {
        m_actions[MenuAction::TakeBackLast]->setEnabled(event->type() == QEvent::Show);
    }
    return QWidget::event(event);
}

void CardPane::serveActions() {
    for (const auto form : {ReceiptFile::Form::Json, ReceiptFile::Form::Pdf}) {
        Actions::serve(
            m_actions[form == ReceiptFile::Form::Pdf ? MenuAction::SaveReceiptAsPdf : MenuAction::SaveReceipt], this,
            [this, form] {
                ReceiptFile::save(m_session, m_id, form, this, [this](const Notice& notice) { showProblem(notice); });
            });
    }
    Actions::serve(m_actions[MenuAction::Timeline], this,
                   [this] { (new TimelineDialog(m_session, m_shown, this))->open(); });
    // The body owns it, so that it never outlasts its version.
    Actions::serve(m_actions[MenuAction::FullDiff], this, [this] { DiffDialog::openFor(m_shown->version, m_body); });
    Actions::serve(m_actions[MenuAction::CopyLink], this, [this] {
        QApplication::clipboard()->setText(RequestLink{m_session.profile().server.url, m_id}.toString());
    });
}

void CardPane::takeLatest() {
    const RequestPtr latest = m_session.request(m_id);
    const RequestPtr earlier = std::exchange(m_shown, latest);
    m_card->setVisible(latest != nullptr);
    m_bar->setVisible(latest != nullptr);
    m_placeholder->setVisible(latest == nullptr);
    for (const MenuAction action :
         {MenuAction::Timeline, MenuAction::CopyLink, MenuAction::SaveReceipt, MenuAction::SaveReceiptAsPdf}) {
        m_actions[action]->setEnabled(latest != nullptr);
    }
    m_actions[MenuAction::FullDiff]->setEnabled(latest && latest->version.intact() &&
                                                latest->card().dryRun.diff.isObject());
    if (latest &&
        (!earlier || earlier->view.id != latest->view.id || earlier->version.digest() != latest->version.digest() ||
         earlier->version.intact() != latest->version.intact())) {
        buildBody();
    }
    // Other buttons take the place of the old ones, and a colleague's approval changes what this one would do.
    if (latest && earlier &&
        (earlier->view.state != latest->view.state ||
         earlier->view.approvals.size() != latest->view.approvals.size())) {
        m_arming.start();
    }
    refresh();
}

void CardPane::refresh() {
    if (!m_shown) {
        m_bar->present({});
        return;
    }
    const Instant now = m_session.serverNow();
    m_header->present(*m_shown, now);
    m_findings->present(CardNotices::of(*m_shown, m_session.freezes(), now));
    m_body->refresh(*m_shown, now);
    m_bar->present(Choices::of(*m_shown, {.isLive = m_session.link() == client::Link::Live,
                                          .isSelected = m_selectedId == m_id,
                                          .isArmed = !m_arming.isActive(),
                                          .isBusy = m_flow->isBusy(),
                                          .now = now,
                                          .reviewer = m_session.account().name,
                                          .colleagues = m_session.colleaguesOn(m_id)}));
}

void CardPane::buildBody() {
    // Deleting it closes its dialog, which calls `refresh`. So it leaves the card first, and is deleted last.
    const std::unique_ptr<QWidget> earlierBody(m_scroll->takeWidget());
    m_body = new CardBody(m_shown->version);
    m_body->refresh(*m_shown, m_session.serverNow());
    connect(m_body, &CardBody::comparisonAsked, this, &CardPane::compareWith);
    m_scroll->setWidget(m_body);
    orderTabs();
    m_onScreen.start();
    m_arming.start();
    m_recheckDelay.start();
}

// Tab goes through the card in reading order, and reaches the buttons last.
void CardPane::orderTabs() {
    QWidget* previous = nullptr;
    for (QWidget* widget : m_card->findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
            widget->window() != window()) {
            continue;
        }
        if (previous != nullptr) {
            setTabOrder(previous, widget);
        }
        previous = widget;
    }
}

void CardPane::recheckRecords() {
    if (!m_shown || !m_shown->version.intact() || m_shown->view.state != State::Pending ||
        !m_shown->view.runByKeyturn || m_shown->view.obstacle == Obstacle::NotReviewer) {
        return;
    }
    // The body owns the answer, so one that comes late never lands on another card.
    m_session.api().recheck(m_id, {m_body, [this](const Result<RecheckAnswer>& answer) {
                                       if (!answer || answer->records == RecordsFinding::NotChecked) {
                                           m_body->showRecheck(tr("could not be checked again just now"));
                                       } else if (answer->records == RecordsFinding::Unchanged && m_shown &&
                                                  answer->digest == m_shown->version.digest()) {
                                           m_body->showRecheck(
                                               tr("records unchanged, checked %1")
                                                   .arg(ValueWords::moment(answer->checkedAt, m_session.serverNow())));
                                       }
                                   }});
}

void CardPane::compareWith(const QString& otherId) {
    const auto compare = [this, mine = m_shown](const RequestPtr& other) {
        const auto side = [this](const RequestPtr& request, const QString& label) {
            return CompareDialog::Side{label.arg(ValueWords::moment(request->view.filedAt, m_session.serverNow())),
                                       request->version};
        };
        const auto own = side(mine, tr("this request, filed %1"));
        const auto theirs = side(other, RequestWords::stateInSentence(other->view.state) + ", " + tr("filed %1"));
        const bool mineIsLater = mine->view.filedAt >= other->view.filedAt;
        (new CompareDialog(mineIsLater ? theirs : own, mineIsLater ? own : theirs, this))->open();
    };
    if (const RequestPtr known = m_session.request(otherId)) {
        compare(known);
        return;
    }
    m_session.api().request(otherId, {}, {m_body, [this, compare](const Result<RequestView>& other) {
                                              other ? compare(std::make_shared<const KnownRequest>(*other))
                                                    : m_problem->setNotice(Notice{
                                                          Tone::Danger, tr("The other request could not be loaded."),
                                                          RequestWords::problem(other.error())});
                                          }});
}

} // namespace keyturn::desktop
