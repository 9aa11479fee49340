#include "desktop/review/card_pane.h"

#include "core/request/link.h"
#include "desktop/audit/receipt_file.h"
#include "desktop/card/compare_dialog.h"
#include "desktop/decision/take_back_action.h"
#include "desktop/diff/diff_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>

namespace keyturn::desktop {

CardPane::CardPane(Session& session, const Actions& actions)
    : m_session(session), m_actions(actions), m_flow(new DecisionFlow(session, this)),
      m_header(new CardHeader({actions[MenuAction::Comment], actions[MenuAction::ApproveWithNote],
                               actions[MenuAction::Assign], actions[MenuAction::Hold], actions[MenuAction::Release],
                               actions[MenuAction::AcknowledgeWithNote], actions[MenuAction::Freeze]})),
      m_findings(new FindingsPanel(FindingsPanel::Place::Card, this)),
      m_scroll(named(scrolling(new QWidget, tr("Card")), "cardScroll")),
      m_problem(named(new Banner(this, Banner::Shape::FullWidth), "decisionProblem")),
      m_recall(new RecallStrip(session, actions[MenuAction::RecallLast], this)), m_bar(new DecisionBar(actions)),
      m_activity(new ActivityPanel(session)), m_teamActions(new TeamActions(session, actions, this)),
      m_placeholderText(named(new Text, "noCard")) {
    assemble();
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
    connect(&session, &Session::statusChanged, this, &CardPane::refresh);
    connect(m_header, &CardHeader::activityAsked, actions[MenuAction::Activity], &QAction::trigger);
    connect(m_findings, &FindingsPanel::comparisonAsked, this, &CardPane::compareWith);
    connect(m_findings, &FindingsPanel::rebuilt, this, [this](bool hasNewKind) {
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

void CardPane::assemble() {
    m_problem->setMostLines(3);
    m_findings->setContentsMargins(gap::page, 0, gap::page, 6);
    // The line tells that something has scrolled out of view.
    QWidget* edge = rule();
    edge->setAutoFillBackground(false);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, edge, [edge](int position) {
        edge->setAutoFillBackground(position > 0);
        edge->update();
    });
    m_card = widgetOf(column({m_header, m_findings, edge, Grow{m_scroll}}, 0));
    m_placeholder = widgetOf(padded(row({Stretch(), m_placeholderText, Stretch()}), gap::page, 0));
    m_main = widgetOf(column({Grow{m_card}, Grow{m_placeholder}, m_problem, m_recall, m_bar}, 0));

    m_activity->setMaximumWidth(fontMetrics().height() * 32);
    shaded(m_activity);
    QWidget* activity =
        widgetOf(padded(column({sectionHeading(tr("Activity")), Grow{m_activity}}), gap::large, gap::medium));
    m_sidePanel = named(shaded(widgetOf(row({rule(Qt::Vertical), Grow{activity}}, 0))), "activityPanel");
    setLayout(row({Grow{m_main}, m_sidePanel}, 0));
    setFocusProxy(m_scroll);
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
    connect(m_teamActions, &TeamActions::done, this, &CardPane::decided);
    connect(m_bar, &DecisionBar::chosen, this, [this, begin](Choice choice) {
        if (isOneOf(choice, Choice::Assign, Choice::Release)) {
            m_actions[choice == Choice::Assign ? MenuAction::Assign : MenuAction::Release]->trigger();
        } else if (m_several.isEmpty()) {
            begin(choice, m_shown);
        } else {
            m_flow->reject(m_several, {});
        }
    });
    connect(m_flow, &DecisionFlow::rejectedSeveral, this, [this](const QList<RequestPtr>& requests) {
        QStringList headlines;
        for (const RequestPtr& request : requests) {
            headlines << RequestWords::headline(request->version);
        }
        emit decided(QString(m_id));
        m_problem->setNotice(Notice{Tone::Muted,
                                    tr("%Ln request(s) rejected:", nullptr, static_cast<int>(requests.size())),
                                    headlines.join("; ")});
    });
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

void CardPane::setSeveralSelected(const QList<RequestPtr>& requests) {
    if (m_several != requests) {
        m_several = requests;
        m_arming.start();
        showParts();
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
    if (isOneOf(event->type(), QEvent::Show, QEvent::Hide, QEvent::WindowUnblocked)) {
        m_arming.start();
        refresh();
    }
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        m_onScreen.start();
    }
    // Behind another page, no one would see what became of a press.
    if (isOneOf(event->type(), QEvent::Show, QEvent::Hide)) {
        m_actions[MenuAction::TakeBackLast]->setEnabled(event->type() == QEvent::Show);
    }
    return QWidget::event(event);
}

void CardPane::resizeEvent(QResizeEvent*) {
    showParts();
}

void CardPane::showParts() {
    const bool showsCard = m_shown && m_several.isEmpty();
    const int unit = fontMetrics().height();
    // The card's lines stay short, and the room that is left goes to the activity.
    const int widestCard = unit * 60;
    const int narrowestPanel = unit * 17;
    const bool showsActivity = showsCard && width() >= (unit * 50) + narrowestPanel;
    m_card->setVisible(showsCard);
    m_bar->setVisible(m_shown != nullptr);
    m_placeholder->setVisible(!showsCard);
    m_sidePanel->setFixedWidth(std::max(narrowestPanel, width() - widestCard));
    m_sidePanel->setVisible(showsActivity);
    m_header->setOffersActivity(!showsActivity);
    if (showsActivity) {
        m_activity->present(m_shown);
    }
    if (m_several.isEmpty()) {
        m_placeholderText->setSpans({{tr("Choose a request to read its card."), Face::Body, Tone::Muted}});
    } else {
        m_placeholderText->setSpans(
            {{tr("%Ln request(s) selected", nullptr, static_cast<int>(m_several.size())) + '\n', Face::Brand},
             {tr("To read a card, select only that request."), Face::Body, Tone::Muted}});
    }
}

void CardPane::serveActions() {
    for (const auto form : {ReceiptFile::Form::Json, ReceiptFile::Form::Pdf}) {
        Actions::serve(
            m_actions[form == ReceiptFile::Form::Pdf ? MenuAction::SaveReceiptAsPdf : MenuAction::SaveReceipt], this,
            [this, form] {
                ReceiptFile::save(m_session, m_id, form, this, [this](const Notice& notice) { showProblem(notice); });
            });
    }
    Actions::serve(m_actions[MenuAction::Activity], this,
                   [this] { ActivityPanel::openAsDialog(m_session, m_shown, this); });
    Actions::serve(m_actions[MenuAction::Comment], this, [this] {
        if (m_sidePanel->isVisible()) {
            m_activity->setFocus();
        } else {
            ActivityPanel::openAsDialog(m_session, m_shown, this);
        }
    });
    Actions::serve(m_actions[MenuAction::ApproveWithNote], this, [this] {
        m_problem->setNotice({});
        m_flow->approveWithNote(m_shown, Duration(m_onScreen.elapsed()));
    });
    // The body owns it, so that it never outlasts its version.
    Actions::serve(m_actions[MenuAction::FullDiff], this, [this] { DiffDialog::openFor(m_shown->version, m_body); });
    Actions::serve(m_actions[MenuAction::CopyLink], this, [this] {
        QApplication::clipboard()->setText(RequestLink{m_session.profile().server.url, m_id}.toString());
    });
}

void CardPane::takeLatest() {
    const RequestPtr latest = m_session.request(m_id);
    const RequestPtr earlier = std::exchange(m_shown, latest);
    showParts();
    for (const MenuAction action :
         {MenuAction::Activity, MenuAction::CopyLink, MenuAction::SaveReceipt, MenuAction::SaveReceiptAsPdf}) {
        m_actions[action]->setEnabled(latest != nullptr);
    }
    m_actions[MenuAction::FullDiff]->setEnabled(latest && latest->version.intact() &&
                                                latest->version.diff().isObject());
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
    m_teamActions->offerFor(m_several.isEmpty() && isVisible() ? m_shown : nullptr);
    if (!m_shown) {
        m_actions[MenuAction::ApproveWithNote]->setEnabled(false);
        m_bar->present({});
        return;
    }
    const Instant now = m_session.serverNow();
    m_header->present(*m_shown, now);
    m_findings->present(CardNotices::of(*m_shown, m_session.freezes(), m_changedFacts, now), m_shown->version);
    m_body->refresh(*m_shown, m_changedFacts, now);
    // Several requests are in view in the list, also where that is the only pane.
    const bool isInView = isVisible() || !m_several.isEmpty();
    const Choices::Circumstances moment{.isLive = m_session.link() == client::Link::Live,
                                        .isSelected = m_selectedId == m_id && isInView,
                                        .isArmed = !m_arming.isActive(),
                                        .isBusy = m_flow->isBusy(),
                                        .now = now,
                                        .reviewer = m_session.account().name,
                                        .colleagues = m_session.colleaguesOn(m_id)};
    const Choices choices = m_several.isEmpty() ? Choices::of(*m_shown, moment) : Choices::ofSeveral(m_several, moment);
    m_actions[MenuAction::ApproveWithNote]->setEnabled(choices.offered.value(Choice::Approve));
    m_bar->present(choices);
}

void CardPane::buildBody() {
    // Deleting it closes its dialog, which calls `refresh`. So it leaves the card first, and is deleted last.
    const std::unique_ptr<QWidget> earlierBody(m_scroll->takeWidget());
    m_body = new CardBody(m_shown->version);
    m_changedFacts.clear();
    m_body->refresh(*m_shown, m_changedFacts, m_session.serverNow());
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
        m_shown->view.obstacle == Obstacle::NotReviewer) {
        return;
    }
    const bool hasOwnDryRun = m_shown->view.runByKeyturn;
    if (!hasOwnDryRun && !m_shown->card().lookupsSha256) {
        return;
    }
    const auto take = [this, hasOwnDryRun](const Result<RecheckAnswer>& answer) {
        if (!answer || (answer->records == RecordsFinding::NotChecked && hasOwnDryRun)) {
            m_body->showRecheck(tr("The records could not be checked again just now."));
        } else if (answer->records == RecordsFinding::Unchanged && m_shown &&
                   answer->digest == m_shown->version.digest()) {
            m_body->showRecheck(tr("Repeated at %1, with the same result.")
                                    .arg(ValueWords::moment(answer->checkedAt, m_session.serverNow())));
        }
        if (answer && m_shown && answer->digest == m_shown->version.digest()) {
            m_changedFacts = answer->changedFacts;
            refresh();
        }
    };
    // The body owns the answer, so one that comes late never lands on another card.
    m_session.api().recheck(m_id, {m_body, take});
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
