#include "desktop/workstation/lock_page.h"

#include "desktop/signin/credentials_field.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"
#include "desktop/workstation/alerts.h"

namespace keyturn::desktop {

LockPage::LockPage(client::Session& session, IdleLock& lock) {
    auto* counts = named(new Text, "lockedCounts");
    auto* problem = named(new Banner(this), "problem");
    auto* credentials = new CredentialsField(session, Purpose::Unlock);

    QPushButton* unlock = button(tr("Unlock"), "unlock");
    unlock->setForegroundRole(QPalette::Link);
    // With a security key there is no field, and Enter goes to the button.
    unlock->setAutoDefault(true);
    setLayout(
        centredSheet({titleWithIcon(tr("Keyturn is locked")), muted(ValueWords::account(session.profile()), Face::Body),
                      counts, problem, credentials, row({Stretch(), unlock})}));
    setFocusProxy(credentials->focusProxy() != nullptr ? static_cast<QWidget*>(credentials) : unlock);

    const auto recount = [counts, &session] {
        const QStringList sentences = Tally::of(session).sentences();
        counts->setSpans({{sentences.isEmpty() ? tr("Nothing waits for you.") : sentences.join('\n'), Face::Strong}});
    };
    recount();
    connect(&session, &client::Session::requestsChanged, this, recount);
    connect(credentials, &CredentialsField::returnPressed, unlock, &QPushButton::click);
    const auto refused = [=](const Problem& refusal) {
        problem->setNotice(Notice{Tone::Danger, tr("Still locked."), RequestWords::problem(refusal)});
        unlock->setEnabled(true);
        credentials->setFocus();
    };
    connect(unlock, &QPushButton::clicked, this, [=, this, &lock] {
        unlock->setEnabled(false);
        credentials->obtain([=, this, &lock](const Result<FreshCredentials>& own) {
            if (own) {
                lock.unlock(*own, this, refused);
            } else {
                refused(own.error());
            }
        });
    });
}

} // namespace keyturn::desktop
