#include "desktop/admin/freeze_dialog.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

FreezeDialog::FreezeDialog(client::Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_scope(named(new QComboBox, "scope")), m_name(named(new QLineEdit, "name")),
      m_problem(named(new Banner(this), "problem")), m_freezes(column({}, gap::tiny)) {
    setWindowTitle(tr("Freeze"));
    setAttribute(Qt::WA_DeleteOnClose);
    // In the order of FreezeScope.
    m_scope->addItems({tr("Everything"), tr("One agent"), tr("One tool")});
    m_scope->setAccessibleName(tr("What to freeze"));
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Its name"));
    m_name->setEnabled(false);
    QPushButton* freeze = button(tr("Freeze"), "freeze");
    QPushButton* close = button(tr("Close"), "close");
    Text* effect = muted(tr("Nothing that a freeze covers starts, even if it is approved. What is already running goes "
                            "on and is verified."),
                         Face::Body);
    setLayout(padded(column({new Text({{tr("Freeze"), Face::Title}}), effect, row({m_scope, Grow{m_name}, freeze}),
                             m_problem, rule(), m_freezes, Stretch(), row({Stretch(), close})},
                            gap::medium),
                     gap::page, gap::large));
    resize(580, 340);

    connect(m_scope, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_name->clear();
        m_name->setEnabled(static_cast<FreezeScope>(index) != FreezeScope::Everything);
    });
    connect(freeze, &QPushButton::clicked, this,
            [this] { change(static_cast<FreezeScope>(m_scope->currentIndex()), m_name->text().trimmed(), true); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&session, &client::Session::statusChanged, this, &FreezeDialog::showFreezes);
    showFreezes();
}

std::optional<Notice> FreezeDialog::noticeOf(const QList<Freeze>& freezes, bool isAdministrator) {
    QStringList titles;
    QString reasons;
    for (const Freeze& freeze : freezes) {
        if (freeze.alarm) {
            const QString wayOut =
                isAdministrator
                    ? tr("Find the cause in the server's log. Then run “keyturn-server recover” on its host.")
                    : tr("Tell an administrator.");
            return Notice{Tone::Danger, describe(freeze),
                          tr("What you see may be out of date, and approvals will be asked for again.") + ' ' + wayOut};
        }
        titles << describe(freeze);
        reasons += ValueWords::quoted(freeze.reason);
    }
    if (titles.isEmpty()) {
        return std::nullopt;
    }
    return Notice{Tone::Warning, titles.join(' '),
                  tr("Approved requests wait until an administrator lifts it.") + reasons};
}

QString FreezeDialog::describe(const Freeze& freeze) {
    if (freeze.alarm) {
        return freeze.alarm == AlarmCause::RolledBack
                   ? tr("The server's database has gone back in time, so nothing runs.")
                   : tr("The server's database was changed outside Keyturn, so nothing runs.");
    }
    if (freeze.scope == FreezeScope::Everything) {
        return tr("Everything is frozen.");
    }
    if (freeze.scope == FreezeScope::Other) {
        return tr("%1 is frozen.").arg(shown(freeze.name));
    }
    return (freeze.scope == FreezeScope::Agent ? tr("The agent %1 is frozen.") : tr("The tool %1 is frozen."))
        .arg(shown(freeze.name));
}

void FreezeDialog::change(FreezeScope scope, const QString& name, bool frozen) {
    m_session.api().setFrozen({scope, name}, frozen,
                              {this, [this](const Result<FreezeList>& result) {
                                   m_problem->setNotice(
                                       result ? std::nullopt
                                              : std::optional(Notice{Tone::Danger, tr("That did not work."),
                                                                     RequestWords::problem(result.error())}));
                               }});
}

void FreezeDialog::showFreezes() {
    if (std::exchange(m_shown, m_session.freezes()) == m_session.freezes()) {
        return;
    }
    clearLayout(m_freezes);
    for (const Freeze& freeze : m_session.freezes()) {
        if (freeze.alarm) {
            m_freezes->addWidget(new Banner(noticeOf({freeze}, true).value()));
            continue;
        }
        auto* banner = new Banner(
            Notice{Tone::Warning, describe(freeze),
                   tr("By %1 at %2.").arg(shown(freeze.by), ValueWords::moment(freeze.at, m_session.serverNow())) +
                       ValueWords::quoted(freeze.reason)});
        QPushButton* lift = link(tr("Lift"), "lift");
        connect(lift, &QPushButton::clicked, this, [this, freeze] { change(freeze.scope, freeze.name, false); });
        banner->addControl(lift);
        m_freezes->addWidget(banner);
    }
    if (m_session.freezes().isEmpty()) {
        m_freezes->addWidget(muted(tr("Nothing is frozen."), Face::Body));
    }
}

} // namespace keyturn::desktop
