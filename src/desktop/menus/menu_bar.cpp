#include "desktop/menus/menu_bar.h"

#include "desktop/menus/help_dialogs.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"
#include "desktop/workstation/idle_lock.h"

#include <QActionGroup>

namespace keyturn::desktop {

MenuBar::MenuBar(const Actions& actions, SignIn& signIn, ThemeSwitch& theme, Preferences& preferences) {
    const auto fill = [&actions](QMenu* menu, const QList<QList<Action>>& sections) {
        for (const QList<Action>& section : sections) {
            menu->addSeparator();
            for (const Action action : section) {
                menu->addAction(actions[action]);
            }
        }
        return menu;
    };
    QMenu* account = addMenu(tr("&Account"));
    QMenu* accounts = named(account->addMenu(tr("Switch to")), "accountsMenu");
    fill(account, {{Action::AddAccount, Action::SignOut}, {Action::Lock}});
    QMenu* idle = account->addMenu(tr("Lock when idle for"));
    fill(account, {{Action::Quit}});

    QMenu* go = addMenu(tr("&Go"));
    go->addActions(actions.queues());
    fill(go, {{Action::Insights, Action::Administration}, {Action::Next, Action::Previous, Action::Find}});
    fill(addMenu(tr("&Request")), {{Action::Edit, Action::RequestEvidence, Action::Reject},
                                   {Action::Batch, Action::RecallLast},
                                   {Action::Timeline, Action::FullDiff, Action::CopyLink},
                                   {Action::SaveReceipt, Action::SaveReceiptAsPdf}});
    QMenu* view = fill(addMenu(tr("&View")), {{Action::GroupByTask}});
    view->addSeparator();
    // In the order of ThemeChoice.
    addChoices(named(view, "viewMenu"), {tr("System theme"), tr("Light theme"), tr("Dark theme")},
               static_cast<int>(theme.choice()),
               [&theme](int index) { theme.choose(static_cast<ThemeChoice>(index)); });
    fill(addMenu(tr("&Help")), {{Action::Shortcuts, Action::About}});

    const QList<Duration> idleTimes{5min, 15min, longestIdleTime};
    QStringList idleTitles;
    std::ranges::transform(idleTimes, std::back_inserter(idleTitles), ValueWords::span);
    addChoices(idle, idleTitles, idleTimes.indexOf(IdleLock::limitIn(preferences)),
               [&preferences, idleTimes](int index) { IdleLock::setLimit(preferences, idleTimes[index]); });

    connect(
        &signIn, &SignIn::changed, accounts, [accounts, &signIn] { listAccounts(accounts, signIn); },
        Qt::QueuedConnection);
    listAccounts(accounts, signIn);
    Actions::serve(actions[Action::Shortcuts], this,
                   [this, &actions] { HelpDialogs::shortcuts(actions, window())->open(); });
    Actions::serve(actions[Action::About], this, [this] { HelpDialogs::about(window())->open(); });
}

void MenuBar::listAccounts(QMenu* menu, SignIn& signIn) {
    menu->clear();
    menu->setEnabled(!signIn.profiles().isEmpty());
    for (const client::Profile& profile : signIn.profiles()) {
        QAction* entry = menu->addAction(buttonLabel(ValueWords::account(profile)), menu,
                                         [&signIn, profile] { signIn.switchTo(profile); });
        entry->setCheckable(true);
        entry->setChecked(signIn.current() && signIn.current()->id() == profile.id());
    }
}

void addChoices(QMenu* menu, const QStringList& titles, qsizetype chosen, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < titles.size(); ++index) {
        QAction* entry = group->addAction(menu->addAction(titles[index], menu, [choose, index] { choose(index); }));
        entry->setCheckable(true);
        entry->setChecked(index == chosen);
    }
}

} // namespace keyturn::desktop
