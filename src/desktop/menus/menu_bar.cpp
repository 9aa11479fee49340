#include "desktop/menus/menu_bar.h"

#include "desktop/menus/help_dialogs.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/menu_choices.h"
#include "desktop/words/value_words.h"
#include "desktop/workstation/idle_lock.h"

namespace keyturn::desktop {

MenuBar::MenuBar(const Actions& actions, client::SignIn& signIn, ThemeSwitch& theme, Preferences& preferences) {
    const auto fill = [&actions](QMenu* menu, const QList<QList<MenuAction>>& sections) {
        for (const QList<MenuAction>& section : sections) {
            menu->addSeparator();
            for (const MenuAction action : section) {
                menu->addAction(actions[action]);
            }
        }
        return menu;
    };
    QMenu* account = addMenu(tr("&Account"));
    QMenu* accounts = named(account->addMenu(tr("Switch to")), "accountsMenu");
    fill(account, {{MenuAction::AddAccount, MenuAction::SignOut},
                   {MenuAction::StandIns, MenuAction::Security},
                   {MenuAction::Lock}});
    QMenu* idle = account->addMenu(tr("Lock when idle for"));
    fill(account, {{MenuAction::Quit}});

    QMenu* go = addMenu(tr("&Go"));
    go->addActions(actions.queues());
    fill(go, {{MenuAction::Insights, MenuAction::Administration},
              {MenuAction::Next, MenuAction::Previous, MenuAction::Find}});
    fill(addMenu(tr("&Request")),
         {{MenuAction::ApproveWithNote, MenuAction::Edit, MenuAction::RequestEvidence, MenuAction::Reject},
          {MenuAction::Comment, MenuAction::Assign, MenuAction::Hold, MenuAction::Release,
           MenuAction::AcknowledgeWithNote, MenuAction::Freeze},
          {MenuAction::Batch, MenuAction::TakeBackLast, MenuAction::RecallLast},
          {MenuAction::Activity, MenuAction::FullDiff, MenuAction::CopyLink},
          {MenuAction::SaveReceipt, MenuAction::SaveReceiptAsPdf}});
    QMenu* view = fill(addMenu(tr("&View")), {{MenuAction::GroupByTask}});
    view->addSeparator();
    // In the order of ThemeChoice.
    addChoices(named(view, "viewMenu"), {tr("System theme"), tr("Light theme"), tr("Dark theme")},
               static_cast<int>(theme.choice()),
               [&theme](int index) { theme.choose(static_cast<ThemeChoice>(index)); });
    fill(addMenu(tr("&Help")), {{MenuAction::Shortcuts, MenuAction::About}});

    const QList<Duration> idleTimes{5min, 15min, longestIdleTime};
    QStringList idleTitles;
    std::ranges::transform(idleTimes, std::back_inserter(idleTitles), ValueWords::span);
    addChoices(idle, idleTitles, idleTimes.indexOf(IdleLock::limitIn(preferences)),
               [&preferences, idleTimes](int index) { IdleLock::setLimit(preferences, idleTimes[index]); });

    connect(
        &signIn, &client::SignIn::changed, accounts, [accounts, &signIn] { listAccounts(accounts, signIn); },
        Qt::QueuedConnection);
    listAccounts(accounts, signIn);
    Actions::serve(actions[MenuAction::Shortcuts], this,
                   [this, &actions] { HelpDialogs::shortcuts(actions, window())->open(); });
    Actions::serve(actions[MenuAction::About], this, [this] { HelpDialogs::about(window())->open(); });
}

void MenuBar::listAccounts(QMenu* menu, client::SignIn& signIn) {
    menu->clear();
    menu->setEnabled(!signIn.profiles().isEmpty());
    for (const client::Profile& profile : signIn.profiles()) {
        QAction* entry = menu->addAction(buttonLabel(ValueWords::account(profile)), menu,
                                         [&signIn, profile] { signIn.switchTo(profile); });
        entry->setCheckable(true);
        entry->setChecked(signIn.current() && signIn.current()->id() == profile.id());
    }
}

} // namespace keyturn::desktop
