#include "desktop/workstation/lock_page.h"

#include "desktop/theme/banner.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"
#include "desktop/workstation/alerts.h"

#include <QDesktopServices>
#include <QLineEdit>

namespace keyturn::desktop {

LockPage::LockPage(client::Session& session, IdleLock& lock) {
    auto* counts = named(new Text, "lockedCounts");
    auto* problem = named(new Banner(this), "problem");
    auto* password = named(new QLineEdit, "unlockPassword");
    password->setEchoMode(QLineEdit::Password);
    password->setPlaceholderText(tr("Password"));
    password->setAccessibleName(tr("Password"));
    QPushButton* unlock = button(tr("Unlock"), "unlock");
    unlock->setForegroundRole(QPalette::Link);
    setLayout(
        centredSheet({titleWithIcon(tr("Keyturn is locked")), muted(ValueWords::account(session.profile()), Face::Body),
                      counts, problem, row({Grow{password}, unlock})}));
    const bool usesProvider = session.account().method == SignInMethod::SingleSignOn;
    password->setVisible(!usesProvider);
    setFocusProxy(usesProvider ? static_cast<QWidget*>(unlock) : password);

    const auto recount = [counts, &session] {
        const QStringList sentences = Tally::of(session).sentences();
        counts->setSpans({{sentences.isEmpty() ? tr("Nothing waits for you.") : sentences.join('\n'), Face::Strong}});
    };
    recount();
    connect(&session, &client::Session::requestsChanged, this, recount);
    connect(password, &QLineEdit::returnPressed, unlock, &QPushButton::click);
    const auto refused = [=](const Problem& refusal) {
        problem->setNotice(Notice{Tone::Danger, tr("Still locked."), RequestWords::problem(refusal)});
        unlock->setEnabled(true);
        password->clear();
        password->setFocus();
    };
    connect(unlock, &QPushButton::clicked, this, [=, this, &lock, &session] {
        if (!usesProvider) {
            unlock->setEnabled(false);
            lock.unlock({password->text()}, this, refused);
            return;
        }
        m_browserFlow = std::make_unique<client::OidcBrowserFlow>(
            session.api(), QDesktopServices::openUrl, std::nullopt,
            [this, &lock, refused](const Result<SsoProof>& proof) {
                proof ? lock.unlock({.sso = *proof}, this, refused) : refused(proof.error());
            });
    });
}

} // namespace keyturn::desktop
