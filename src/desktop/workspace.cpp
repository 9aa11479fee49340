#include "desktop/workspace.h"

#include "desktop/admin/administration_page.h"
#include "desktop/admin/freeze_dialog.h"
#include "desktop/admin/stand_in_dialog.h"
#include "desktop/audit/export_dialog.h"
#include "desktop/audit/witness_banner.h"
#include "desktop/batch/batch_dialog.h"
#include "desktop/insights/insights_page.h"
#include "desktop/signin/account_banner.h"
#include "desktop/signin/security_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"
#include "desktop/words/value_words.h"
#include "desktop/workstation/storage_banner.h"

#include <QApplication>
#include <QSplitter>
#include <QStackedWidget>

namespace keyturn::desktop {
namespace {

const QString placeDraft = "place";
const QString listWidthKey = "window/list_width";

} // namespace

Workspace::Workspace(const WorkspaceContext& context)
    : m_session(context.session), m_preferences(context.preferences), m_views(new SavedViews(m_session, this)),
      m_queues(new QueueList(m_session, *m_views)), m_inbox(new InboxPane(context, *m_views)),
      m_card(new CardPane(m_session, context.actions)), m_splitter(named(new QSplitter, "splitter")),
      m_pages(new QStackedWidget) {
    m_pages->addWidget(m_splitter);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_inbox);
    m_splitter->addWidget(m_card);
    m_splitter->setStretchFactor(1, 1);
    m_inbox->setMinimumWidth(fontMetrics().height() * 15);
    const int listWidth = m_preferences.value(listWidthKey).toInt();
    m_splitter->setSizes({listWidth > 0 ? listWidth : fontMetrics().height() * 18, 1});
    m_sidebar = widgetOf(row({sidebar(), rule(Qt::Vertical)}, 0));
    m_backBar = backBar();
    setLayout(column({banners(), m_backBar, Grow{widgetOf(row({m_sidebar, Grow{m_pages}}, 0))}}, 0));
    // Less than all the panes need, since a narrow window shows only one.
    constexpr int narrowestWindow = 700;
    setMinimumWidth(narrowestWindow);
    setFocusProxy(m_inbox);
    m_backBar->hide();
    connectPanes();
    for (int index = 0; index < context.actions.queues().size(); ++index) {
        Actions::serve(context.actions.queues().at(index), this, [this, index] {
            m_queues->select(static_cast<Queue>(index));
            showPane(Pane::List);
            m_inbox->setFocus();
        });
    }
    for (const Page page : {Page::Insights, Page::Administration}) {
        Actions::serve(context.actions[page == Page::Insights ? MenuAction::Insights : MenuAction::Administration],
                       this, [this, page] {
                           m_queues->select(page);
                           m_pages->currentWidget()->setFocus();
                       });
    }
    const auto offerAdministration = [this, action = context.actions[MenuAction::Administration]] {
        action->setEnabled(m_session.account().isAdministrator());
    };
    Actions::serve(context.actions[MenuAction::StandIns], this,
                   [this] { (new StandInDialog(m_session, this))->open(); });
    Actions::serve(context.actions[MenuAction::Security], this,
                   [this] { (new SecurityDialog(m_session, this))->open(); });
    offerAdministration();
    connect(&m_session, &Session::statusChanged, this, offerAdministration);
    resumePlace();
}

void Workspace::connectPanes() {
    connect(m_splitter, &QSplitter::splitterMoved, this, [this](int width) { m_preferences.set(listWidthKey, width); });
    connect(m_queues, &QueueList::queueChosen, this, [this](Queue queue) {
        m_pages->setCurrentWidget(m_splitter);
        m_inbox->showQueue(queue);
        showPane(Pane::List);
    });
    connect(m_queues, &QueueList::viewChosen, this, [this](const Listing& listing) {
        m_pages->setCurrentWidget(m_splitter);
        m_inbox->showListing(listing);
        showPane(Pane::List);
    });
    connect(m_inbox, &InboxPane::exportAsked, this, [this] { (new ExportDialog(m_session, this))->open(); });
    connect(m_queues, &QueueList::pageChosen, this, &Workspace::showPage);
    connect(m_inbox, &InboxPane::requestChosen, this, [this](const QString& id) {
        m_card->open(m_pages->currentWidget() == m_splitter ? id : QString());
        arrangePanes();
    });
    connect(m_inbox, &InboxPane::batchAsked, this,
            [this](const QList<RequestPtr>& alike, int unopened, BatchKind kind) {
                auto* dialog = new BatchDialog(m_session, alike, unopened, kind, this);
                connect(dialog, &BatchDialog::requestAsked, this, &Workspace::openRequest);
                connect(dialog, &QDialog::finished, m_inbox, &InboxPane::moveOnIfGone);
                dialog->open();
            });
    connect(m_inbox, &InboxPane::selectionChanged, m_card, &CardPane::setSelectedId);
    connect(m_inbox, &InboxPane::severalSelected, m_card, &CardPane::setSeveralSelected);
    connect(m_inbox, &InboxPane::cardAsked, this, [this] { showPane(Pane::Content); });
    connect(m_inbox, &InboxPane::listAsked, this, [this] { showPane(Pane::List); });
    connect(m_card, &CardPane::requestAsked, this, &Workspace::openRequest);
    connect(m_card, &CardPane::decided, this, [this](const QString& id) {
        if (id == m_inbox->chosenId()) {
            m_inbox->moveOnIfGone();
        }
        if (window()->focusWidget() == nullptr) {
            (m_inbox->isHidden() ? static_cast<QWidget*>(m_card) : m_inbox)->setFocus();
        }
    });
}

Workspace::~Workspace() {
    // A cell that is being typed in commits when it loses the focus, which must be before its dialog is half gone.
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
    }
    m_session.setOpenCard({});
}

void Workspace::openRequest(const QString& id) {
    if (const RequestPtr known = m_session.request(id)) {
        reveal(known);
        return;
    }
    m_session.api().request(id, {}, {this, [this, id](const Result<RequestView>& view) {
                                         if (view && view->id == id) {
                                             reveal(m_session.absorb(*view));
                                         } else if (!view) {
                                             m_card->showProblem({Tone::Danger, tr("That request could not be opened."),
                                                                  RequestWords::problem(view.error())});
                                         }
                                     }});
}

void Workspace::resizeEvent(QResizeEvent*) {
    arrangePanes();
}

void Workspace::showPane(Pane pane) {
    m_pane = pane;
    arrangePanes();
}

void Workspace::arrangePanes() {
    // Until it is first laid out, its width is no measure.
    const bool isOnePane = testAttribute(Qt::WA_Resized) && width() < fontMetrics().height() * 68;
    const bool isOnPage = m_pages->currentWidget() != m_splitter;
    const bool showsContent = isOnPage || (m_pane == Pane::Content && !m_inbox->chosenId().isEmpty());
    const bool hidesList = isOnePane && showsContent;
    // Qt would pass the focus on to whatever comes next, which may be a button that decides.
    const bool listLosesFocus = hidesList && m_backBar->isHidden();
    m_card->setVisible((!isOnePane || showsContent) && !m_inbox->showsTable());
    if (listLosesFocus) {
        (isOnPage ? m_pages->currentWidget() : m_card)->setFocus();
    }
    m_sidebar->setVisible(!hidesList);
    m_inbox->setVisible(!hidesList);
    m_backBar->setVisible(hidesList);
    setFocusProxy(hidesList ? static_cast<QWidget*>(m_card) : m_inbox);
}

QWidget* Workspace::backBar() {
    QPushButton* back = link("‹ " + tr("Back to the list"), "backToList");
    back->setShortcut(QKeySequence::Cancel);
    back->setToolTip(back->shortcut().toString(QKeySequence::NativeText));
    connect(back, &QPushButton::clicked, this, [this] {
        if (m_pages->currentWidget() != m_splitter) {
            m_queues->select(Queue::Inbox);
        }
        showPane(Pane::List);
        m_inbox->setFocus();
    });
    return widgetOf(column({shaded(widgetOf(padded(row({back, Stretch()}), gap::page - 2, gap::tiny))), rule()}, 0));
}

QWidget* Workspace::sidebar() {
    QPushButton* freeze = button(tr("Freeze…"), "openFreeze");
    auto* standIns = named(new Text, "standIns");
    standIns->setMostLines(6);
    QWidget* bar = shaded(widgetOf(padded(column({Grow{m_queues}, standIns, freeze}), gap::small, gap::medium)));
    bar->setFixedWidth(m_queues->sizeHint().width() + (2 * gap::small));
    connect(freeze, &QPushButton::clicked, this, [this] { (new FreezeDialog(m_session, this))->open(); });
    const auto refresh = [this, freeze, standIns] {
        freeze->setVisible(m_session.account().isAdministrator());
        QStringList lines;
        for (const Delegation& delegation : m_session.delegations()) {
            lines << TeamWords::delegation(delegation, m_session.account().name, m_session.delegationNames(),
                                           m_session.serverNow());
        }
        standIns->setSpans({{lines.join('\n'), Face::Small, Tone::Muted}});
        standIns->setVisible(!lines.isEmpty());
    };
    connect(&m_session, &Session::statusChanged, freeze, refresh);
    refresh();
    return bar;
}

QWidget* Workspace::banners() {
    auto* offline = named(new Banner(this, Banner::Shape::FullWidth), "offline");
    auto* frozen = named(new Banner(this, Banner::Shape::FullWidth), "frozen");
    QPushButton* retry = link(tr("Try now"), "reconnect");
    offline->addControl(retry);
    frozen->setMostLines(4);
    connect(retry, &QPushButton::clicked, &m_session, &Session::reconnect);

    const auto refresh = [this, offline, frozen] {
        const auto lastSync = m_session.lastSync();
        const QString age = lastSync ? tr("Cards are as of %1, and cannot be decided.")
                                           .arg(ValueWords::moment(*lastSync, m_session.serverNow()))
                                     : QString();
        const Notice lost{m_session.linkProblem().code == Code::Untrusted ? Tone::Danger : Tone::Warning,
                          tr("Offline."), RequestWords::problem(m_session.linkProblem()) + ' ' + age};
        offline->setNotice(m_session.link() == client::Link::Offline ? std::optional(lost) : std::nullopt);

        frozen->setNotice(FreezeDialog::noticeOf(m_session.freezes(), m_session.account().isAdministrator()));
    };
    connect(&m_session, &Session::statusChanged, this, refresh);
    QWidget* all = widgetOf(column({new WitnessBanner(m_session, this), new StorageBanner(m_session.localState(), this),
                                    new AccountBanner(m_session, this), offline, frozen},
                                   0));
    refresh();
    return all;
}

/// Goes back to the card that was open when the account last was here, and keeps track from then on.
void Workspace::resumePlace() {
    const QString id = m_session.draft(placeDraft)["request"].toString();
    if (const RequestPtr request = m_session.request(id); request && isOpen(request->view.state)) {
        reveal(request);
    } else {
        m_inbox->showQueue(Queue::Inbox);
    }
    // Someone who only second-approves should not be met by an empty inbox.
    auto* untilSynced = new QObject(this);
    const auto goWhereTheWorkIs = [this, untilSynced] {
        if (m_session.link() != client::Link::Live) {
            return;
        }
        m_session.disconnect(untilSynced);
        if (m_queues->currentRow() == 0 && countIn(Queue::Inbox, m_session) == 0 &&
            countIn(Queue::SecondApproval, m_session) > 0) {
            m_queues->select(Queue::SecondApproval);
        }
    };
    connect(&m_session, &Session::statusChanged, untilSynced, goWhereTheWorkIs);
    goWhereTheWorkIs();
    connect(m_inbox, &InboxPane::requestChosen, this,
            [this](const QString& chosen) { m_session.saveDraft(placeDraft, {{"request", chosen}}); });
}

void Workspace::reveal(const RequestPtr& request) {
    // An answer may come late. The request that a dialog decides stays the selected one.
    if (const auto* dialog = qobject_cast<DecisionDialog*>(QApplication::activeModalWidget())) {
        connect(
            dialog, &QObject::destroyed, this, [this, id = request->view.id] { openRequest(id); },
            Qt::QueuedConnection);
        return;
    }
    m_pane = Pane::Content;
    if (m_pages->currentWidget() == m_splitter && m_inbox->chooseIfListed(request->view.id)) {
        return;
    }
    auto queue = Queue::Inbox;
    // A queue in which it can be decided says more than a mention does.
    while (!belongsTo(queue, *request->summary()) || queue == Queue::Mentions) {
        queue = static_cast<Queue>(static_cast<int>(queue) + 1);
    }
    selectQuietly(queue);
    m_inbox->reveal(queue, request->view.id);
}

void Workspace::selectQuietly(Queue queue) {
    const QSignalBlocker quiet(m_queues);
    m_queues->select(queue);
    m_queues->viewport()->update();
    m_pages->setCurrentWidget(m_splitter);
}

void Workspace::showPage(Page page) {
    if (!m_madePages.contains(page)) {
        m_pages->addWidget(m_madePages[page] = makePage(page));
    }
    m_inbox->chooseNone();
    m_pages->setCurrentWidget(m_madePages[page]);
    arrangePanes();
}

QWidget* Workspace::makePage(Page page) {
    if (page == Page::Administration) {
        auto* administration = new AdministrationPage(m_session);
        connect(administration, &AdministrationPage::requestAsked, this, &Workspace::openRequest);
        return administration;
    }
    auto* insights = new InsightsPage(m_session);
    connect(insights, &InsightsPage::requestAsked, this, &Workspace::openRequest);
    connect(insights, &InsightsPage::requestsAsked, this, [this](const Search& search) {
        selectQuietly(Queue::History);
        m_inbox->showListing({Queue::History, search});
        showPane(Pane::List);
        m_inbox->setFocus();
    });
    return insights;
}

} // namespace keyturn::desktop
