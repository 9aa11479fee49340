#include "desktop/status_strip.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

StatusStrip::StatusStrip(client::SignIn& signIn, Storage storage)
    : m_signIn(signIn), m_storage(storage), m_link(named(new BadgeLabel, "link")),
      m_identity(named(new Text, "identity")), m_signOut(link(tr("Sign out"), "signOut")) {
    // The menu has it for the keyboard, so that Tab never leads from a decision to signing out.
    m_signOut->setFocusPolicy(Qt::NoFocus);
    setLayout(padded(row({m_link, Stretch(), m_identity, m_signOut}, gap::medium), gap::medium, 2));
    shaded(this);
    connect(m_signOut, &QPushButton::clicked, &signIn, &client::SignIn::signOut);
    connect(&signIn, &client::SignIn::changed, this, &StatusStrip::refresh);
    connect(&signIn, &client::SignIn::sessionStarted, this, [this](const client::Session& session) {
        connect(&session, &client::Session::statusChanged, this, &StatusStrip::refresh);
    });
    refresh();
}

void StatusStrip::refresh() {
    const client::Session* session = m_signIn.session();
    m_link->setVisible(session != nullptr);
    m_signOut->setVisible(session != nullptr && m_storage == Storage::Lasting);
    if (session == nullptr) {
        m_identity->setSpans({{tr("Not signed in"), Face::Small, Tone::Muted}});
        return;
    }
    // In the order of Link.
    const std::array badges{Badge{tr("Connecting"), Tone::Muted, Mark::Clock},
                            Badge{tr("Live"), Tone::Muted, Mark::Dot},
                            Badge{tr("Offline"), Tone::Warning, Mark::Attention}};
    m_link->setBadge(badges.at(static_cast<std::size_t>(session->link())));
    QStringList facts{session->account().name, session->account().roles.join(", "),
                      session->profile().server.url.authority()};
    facts.removeAll(QString());
    m_identity->setSpans({{shown(facts.join(" · ")), Face::Small, Tone::Muted}});
}

} // namespace keyturn::desktop
