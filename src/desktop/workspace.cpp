#include "desktop/workspace.h"

#include "desktop/admin/freeze_dialog.h"
#include "desktop/card/card_pane.h"
#include "desktop/inbox/inbox_pane.h"
#include "desktop/inbox/queue_list.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QShortcut>
#include <QSplitter>

namespace keyturn::desktop {

namespace {

/// Goes back to the queue and the card that were open when the account last was here, and keeps track from then on.
void resumePlace(Session& session, QueueList& queues, InboxPane& inbox, CardPane& card) {
    const QString name = "place";
    const QJsonObject place = session.draft(name);
    if (const RequestPtr request = session.request(place["request"].toString());
        request && isOpen(request->view.state)) {
        queues.select(fromName<Queue>(place["queue"].toString()).value_or(Queue::Inbox));
        inbox.mark(request->view.id);
        card.open(request->view.id);
    }
    QObject::connect(&inbox, &InboxPane::requestChosen, &session, [&session, &queues, name](const QString& id) {
        session.saveDraft(name, {{"queue", nameOf(static_cast<Queue>(queues.currentRow()))}, {"request", id}});
    });
}

} // namespace

Workspace::Workspace(Session& session) {
    auto* queues = new QueueList(session);
    auto* inbox = new InboxPane(session);
    auto* card = new CardPane(session);
    QPushButton* freeze = button(tr("Freeze…"), "openFreeze");
    QWidget* sidebar = shaded(widgetOf(
        padded(column({padded(row({new Text({{"Keyturn", Face::Brand}})}), 10, gap::small), Grow{queues}, freeze}),
               gap::small, gap::small)));
    sidebar->setFixedWidth(queues->sizeHint().width() + (2 * gap::small));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(inbox);
    splitter->addWidget(card);
    splitter->setStretchFactor(1, 1);
    inbox->setMinimumWidth(fontMetrics().height() * 15);
    splitter->setSizes({fontMetrics().height() * 19, 1});
    setLayout(column({banners(session), Grow{widgetOf(row({sidebar, rule(Qt::Vertical), Grow{splitter}}, 0))}}, 0));
    setFocusProxy(inbox);

    connect(queues, &QueueList::queueChosen, inbox, &InboxPane::showQueue);
    connect(inbox, &InboxPane::requestChosen, card, &CardPane::open);
    connect(card, &CardPane::opened, inbox, &InboxPane::mark);
    connect(card, &CardPane::decided, inbox, [inbox](const QString& id) {
        inbox->chooseNextAfter(id);
        if (inbox->window()->focusWidget() == nullptr) {
            inbox->setFocus();
        }
    });
    connect(freeze, &QPushButton::clicked, this, [this, &session] { (new FreezeDialog(session, this))->open(); });
    const auto showFreeze = [freeze, &session] { freeze->setVisible(session.account().isAdministrator()); };
    connect(&session, &Session::standingChanged, freeze, showFreeze);
    showFreeze();
    new QShortcut(QKeySequence::Find, inbox, inbox, &InboxPane::focusSearch);
    for (int index = 0; index < queues->count(); ++index) {
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this, this, [queues, inbox, index] {
            queues->select(static_cast<Queue>(index));
            inbox->setFocus();
        });
    }
    inbox->showQueue(Queue::Inbox);
    resumePlace(session, *queues, *inbox, *card);
}

QWidget* Workspace::banners(Session& session) {
    auto* offline = named(new Banner(this, Banner::Shape::FullWidth), "offline");
    auto* frozen = named(new Banner(this, Banner::Shape::FullWidth), "frozen");
    QPushButton* retry = link(tr("Try now"), "reconnect");
    offline->addControl(retry);
    frozen->setMostLines(2);
    connect(retry, &QPushButton::clicked, &session, &Session::reconnect);
    const auto refresh = [offline, frozen, &session] {
        const auto lastSync = session.lastSync();
        const QString age = lastSync ? tr("Cards are as of %1, and cannot be decided.")
                                           .arg(ValueWords::moment(*lastSync, session.serverNow()))
                                     : QString();
        const Notice lost{session.linkProblem().code == Code::Untrusted ? Tone::Danger : Tone::Warning, tr("Offline."),
                          RequestWords::problem(session.linkProblem()) + ' ' + age};
        offline->setNotice(session.link() == client::Link::Offline ? std::optional(lost) : std::nullopt);
        QStringList freezes;
        std::ranges::transform(session.freezes(), std::back_inserter(freezes), FreezeDialog::describe);
        frozen->setNotice(freezes.isEmpty()
                              ? std::nullopt
                              : std::optional(Notice{Tone::Warning, freezes.join(' '),
                                                     tr("Approved requests wait until an administrator lifts it.")}));
    };
    connect(&session, &Session::standingChanged, this, refresh);
    refresh();
    return widgetOf(column({offline, frozen}, 0));
}

} // namespace keyturn::desktop
