#include "desktop/main_window.h"

#include "desktop/signin/demo_banner.h"
#include "desktop/signin/sign_in_page.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"
#include "desktop/workspace.h"

#include <QScreen>

namespace keyturn::desktop {

MainWindow::MainWindow(Mode mode)
    : m_mode(mode), m_signIn(mode == Mode::Demo ? SignIn::Storage::MemoryOnly : SignIn::Storage::Lasting),
      m_keychain(named(new Banner(this, Banner::Shape::FullWidth), "keychain")),
      m_signedOut(mode == Mode::Demo ? new QWidget : new SignInPage(m_signIn)), m_pages(column({Grow{m_signedOut}})),
      m_link(named(new BadgeLabel, "link")), m_identity(named(new Text, "identity")),
      m_signOut(link(tr("Sign out"), "signOut")) {
    setWindowTitle(mode == Mode::Demo ? tr("Keyturn demo") : "Keyturn");
    QPushButton* retry = link(tr("Try again"), "retryKeychain");
    m_keychain->addControl(retry);
    QWidget* status =
        shaded(widgetOf(padded(row({m_link, Stretch(), m_identity, m_signOut}, gap::medium), gap::medium, 2)));
    QBoxLayout* parts = column({m_keychain, Grow{widgetOf(m_pages)}, rule(), status}, 0);
    setCentralWidget(widgetOf(parts));
    if (mode == Mode::Demo) {
        parts->insertWidget(0, new DemoBanner(m_signIn, centralWidget()));
    }
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));

    connect(retry, &QPushButton::clicked, &m_signIn, &SignIn::consultKeychain);
    connect(m_signOut, &QPushButton::clicked, &m_signIn, &SignIn::signOut);
    connect(&m_signIn, &SignIn::changed, this, &MainWindow::showSignInState);
    connect(&m_signIn, &SignIn::sessionEnding, this, &MainWindow::dropWorkspace);
    m_signIn.consultKeychain();
    showSignInState();
}

// The widgets refer to the sign-in, which would otherwise go before them.
MainWindow::~MainWindow() {
    dropWorkspace();
    delete centralWidget();
}

void MainWindow::showSignInState() {
    client::Session* session = m_signIn.session();
    m_signedOut->setVisible(session == nullptr);
    if (session != nullptr && m_workspace == nullptr) {
        m_workspace = new Workspace(*session);
        m_pages->addWidget(m_workspace, 1);
        m_workspace->setFocus();
        connect(session, &client::Session::standingChanged, this, &MainWindow::showStatus);
    }
    m_keychain->setNotice(keychainNotice());
    showStatus();
}

void MainWindow::showStatus() {
    const client::Session* session = m_signIn.session();
    m_link->setVisible(session != nullptr);
    m_signOut->setVisible(session != nullptr && m_mode == Mode::Accounts);
    if (session == nullptr) {
        m_identity->setSpans({{tr("Not signed in"), Face::Small, Tone::Muted}});
        return;
    }
    // In the order of Link.
    const std::array badges{Badge{tr("Connecting"), Tone::Muted, Mark::Clock}, Badge{tr("Live"), Tone::Good, Mark::Dot},
                            Badge{tr("Offline"), Tone::Warning, Mark::Warning}};
    m_link->setBadge(badges.at(static_cast<std::size_t>(session->link())));
    QStringList facts{session->account().name, session->account().roles.join(", "),
                      session->profile().server.url.authority()};
    facts.removeAll(QString());
    m_identity->setSpans({{shown(facts.join(" · ")), Face::Small, Tone::Muted}});
}

void MainWindow::dropWorkspace() {
    delete std::exchange(m_workspace, nullptr);
}

std::optional<Notice> MainWindow::keychainNotice() const {
    const QString effect =
        tr("Your key and sign-in stay in memory, nothing is cached, and you must sign in again next time.");
    switch (m_signIn.keychainStatus()) {
    case client::KeychainStatus::Locked:
        return Notice{Tone::Warning, tr("The keychain is locked."),
                      tr("Unlock it, and try again. Until then:") + ' ' + effect};
    case client::KeychainStatus::Missing:
        return Notice{Tone::Warning, tr("This desktop has no keychain."), effect};
    case client::KeychainStatus::Ready:
    case client::KeychainStatus::Empty:
        break;
    }
    return std::nullopt;
}

} // namespace keyturn::desktop
