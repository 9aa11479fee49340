#include "desktop/signin/account_banner.h"

#include "core/rules/sign_in.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

namespace {

const QString seenName = "account_news";
constexpr Duration longestNews = 30 * 24h;

} // namespace

AccountBanner::AccountBanner(client::Session& session, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_session(session),
      m_dismiss(link(tr("I know of this"), "dismissAccountNews")) {
    setObjectName("accountNotice");
    setMostLines(4);
    addControl(m_dismiss);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        markAsSeen(m_session);
        refresh();
    });
    connect(&session, &client::Session::statusChanged, this, &AccountBanner::refresh);
    refresh();
}

std::optional<Notice> AccountBanner::confirmationNotice(const client::Session& session) {
    const auto& code = session.security().confirmationCode;
    if (!code) {
        return std::nullopt;
    }
    const Account& account = session.account();
    if (account.isConfirmed()) {
        return Notice{Tone::Muted,
                      tr("Only %1 vouches for your account.").arg(shown(account.personBehind())),
                      tr("To approve together with them, or with others in the same position, show a second "
                         "administrator this code: %1")
                          .arg(*code),
                      {*code}};
    }
    return Notice{
        Tone::Warning,
        tr("Your account is not confirmed yet."),
        tr("Until then, you cannot give every kind of approval. Show this code to an administrator: %1").arg(*code),
        {*code}};
}

void AccountBanner::markAsSeen(client::Session& session) {
    // The session's idea of the server's clock is behind by the time that an answer takes.
    session.localState().set(seenName, {{"until", formatInstant(session.serverNow() + 1s)},
                                        {"key_revoked_at", wire::encode(session.account().keyRevokedAt)}});
    session.reconnect();
}

void AccountBanner::refresh() {
    const Account& account = m_session.account();
    const QStringList happened = news();
    m_dismiss->setVisible(!happened.isEmpty());
    if (!happened.isEmpty()) {
        setNotice(Notice{Tone::Warning, happened.join(' '),
                         tr("If you did not do this or ask for it, tell two of your administrators at once.")});
    } else if (account.roles.isEmpty() && account.usesProvider()) {
        setNotice(Notice{Tone::Warning, tr("You have no role yet."), tr("Ask an administrator for one.")});
    } else if (acceptedProofs(account, m_session.security(), Purpose::Approve).isEmpty()) {
        setNotice(Notice{Tone::Warning, tr("Set up a security key or an authenticator app."),
                         tr("High-impact approvals need one. You find this under Account, Security.")});
    } else {
        setNotice(account.isConfirmed() ? std::nullopt : confirmationNotice(m_session));
    }
}

QStringList AccountBanner::news() const {
    const OwnSecurity& security = m_session.security();
    const Instant now = m_session.serverNow();
    const Instant seen =
        parseInstant(m_session.localState().value(seenName)["until"].toString()).value_or(now - longestNews);
    // What came before this device was news on the devices of that time.
    const Instant since = std::max(seen, security.devices.value(m_session.deviceId()));
    QStringList sentences;
    if (const auto& resetAt = m_session.account().resetAt; resetAt && *resetAt > seen) {
        sentences << tr("Your credentials were reset: %1.").arg(ValueWords::moment(*resetAt, now));
    }
    if (const auto& revokedAt = m_session.account().keyRevokedAt;
        revokedAt && *revokedAt > now - longestNews &&
        wire::encode(revokedAt) != m_session.localState().value(seenName)["key_revoked_at"]) {
        sentences
            << tr("An administrator revoked a security key of yours: %1.").arg(ValueWords::moment(*revokedAt, now));
    }
    for (const Instant firstSeen : security.devices) {
        if (firstSeen > since) {
            sentences << tr("A new device has signed in as you: %1.").arg(ValueWords::moment(firstSeen, now));
        }
    }
    for (const SecurityKey& key : security.keys) {
        if (key.addedAt > since) {
            sentences << tr("A security key was added: %1.").arg(ValueWords::moment(key.addedAt, now));
        }
    }
    return sentences;
}

} // namespace keyturn::desktop
