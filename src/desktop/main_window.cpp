#include "desktop/main_window.h"

#include "desktop/menus/menu_bar.h"
#include "desktop/signin/demo_banner.h"
#include "desktop/signin/keychain_banner.h"
#include "desktop/signin/sign_in_page.h"
#include "desktop/status_strip.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"
#include "desktop/workspace.h"
#include "desktop/workstation/lock_page.h"
#include "desktop/workstation/proxy_banner.h"

#include <QApplication>
#include <QDesktopServices>
#include <QScreen>

namespace keyturn::desktop {

MainWindow::MainWindow(std::optional<DemoJob> demo)
    : m_storage(demo ? Storage::MemoryOnly : Storage::Lasting), m_preferences(m_storage),
      m_theme(m_preferences, m_system), m_actions(this), m_signIn(m_storage, QDesktopServices::openUrl),
      m_alerts(m_signIn, m_system, this,
               [this](const Session& session) {
                   return QApplication::activeWindow() != nullptr && m_workspace != nullptr &&
                          &session == m_signIn.session();
               }),
      m_linkProblem(named(new Banner(this, Banner::Shape::FullWidth), "linkProblem")), m_pages(column({})) {
    const QString title = demo ? tr("Keyturn demo") : "Keyturn";
    setWindowTitle(title);
    connect(&m_signIn, &client::SignIn::signedIn, this, [](Session& session, bool mustUnlock) {
        (mustUnlock ? IdleLock::markAbsent : IdleLock::markPresent)(session);
    });
    setMenuBar(new MenuBar(m_actions, m_signIn, m_theme, m_preferences));
    QPushButton* dismiss = link(tr("Close"), "dismissLinkProblem");
    m_linkProblem->addControl(dismiss);
    auto* proxy = new ProxyBanner(m_signIn, this);
    QBoxLayout* parts = column({rule(), new KeychainBanner(m_signIn, this), proxy, m_linkProblem,
                                Grow{widgetOf(m_pages)}, rule(), new StatusStrip(m_signIn, m_storage)},
                               0);
    setCentralWidget(widgetOf(parts));
    if (demo) {
        auto* banner = new DemoBanner(*demo, m_signIn, centralWidget());
        parts->insertWidget(1, banner);
        connect(banner, &DemoBanner::requestAsked, this, [this](const QString& id) {
            if (m_workspace != nullptr) {
                m_workspace->openRequest(id);
            }
        });
    }
    if (!restoreGeometry(m_preferences.value("window/geometry").toByteArray())) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    }

    connect(dismiss, &QPushButton::clicked, this, [this] { m_linkProblem->setNotice({}); });
    connect(proxy, &ProxyBanner::answered, this, [this] {
        if (m_signInPage != nullptr) {
            m_signInPage->submit();
        }
    });
    connect(&m_signIn, &client::SignIn::changed, this, &MainWindow::showPage);
    connect(&m_signIn, &client::SignIn::sessionLeaving, this, [this] {
        dropPage();
        m_lock.reset();
    });
    connect(&m_system, &SystemDesktop::screenLocked, this, &MainWindow::lock);
    connect(&m_alerts, &Alerts::windowAsked, this, [this] { present(); });
    connect(&m_alerts, &Alerts::countChanged, this, [this, title](int count) {
        setWindowTitle(count > 0 ? '(' + QLocale().toString(count) + ") " + title : title);
    });
    serveActions();
    m_signIn.consultKeychain();
    showPage();
}

// The widgets refer to the members, which would otherwise go before them.
MainWindow::~MainWindow() {
    m_preferences.set("window/geometry", saveGeometry());
    dropPage();
    delete centralWidget();
    delete menuWidget();
}

void MainWindow::present(const QString& link) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    if (!link.isEmpty()) {
        m_pendingLink = RequestLink::parse(link);
        m_linkProblem->setNotice(m_pendingLink ? std::nullopt
                                               : std::optional(Notice{Tone::Warning, tr("That link names no request."),
                                                                      shortened(link, 120)}));
        followLink();
    }
}

void MainWindow::serveActions() {
    Actions::serve(m_actions[MenuAction::Quit], this, [this] { close(); });
    Actions::serve(m_actions[MenuAction::SignOut], this, [this] { m_signIn.signOut(); });
    Actions::serve(m_actions[MenuAction::AddAccount], this, [this] { m_signIn.switchTo({}); });
    Actions::serve(m_actions[MenuAction::Lock], this, [this] { lock(); });
}

void MainWindow::lock() {
    for (Session* session : m_signIn.sessions()) {
        IdleLock::markAbsent(*session);
    }
    if (m_lock) {
        m_lock->lock();
    }
}

void MainWindow::showPage() {
    Session* session = m_signIn.session();
    if (session != nullptr && !m_lock) {
        m_lock = std::make_unique<IdleLock>(*session, m_preferences);
        // Queued, since it destroys the page that may have caused it.
        connect(m_lock.get(), &IdleLock::changed, this, &MainWindow::showPage, Qt::QueuedConnection);
    }
    QWidget* page = nullptr;
    if (session == nullptr && m_signInPage == nullptr && m_storage == Storage::Lasting && !m_signIn.isBusy()) {
        page = m_signInPage = new SignInPage(m_signIn);
    } else if (session != nullptr && m_lock->isLocked() && m_lockPage == nullptr) {
        dropPage();
        page = m_lockPage = new LockPage(*session, *m_lock);
    } else if (session != nullptr && !m_lock->isLocked() && m_workspace == nullptr) {
        dropPage();
        page = m_workspace = new Workspace({*session, m_actions, m_preferences});
    }
    if (page != nullptr) {
        m_pages->addWidget(page, 1);
        page->setFocus();
    }
    m_actions[MenuAction::Lock]->setEnabled(m_workspace != nullptr);
    m_actions[MenuAction::SignOut]->setEnabled(session != nullptr && m_storage == Storage::Lasting);
    m_actions[MenuAction::AddAccount]->setEnabled(session != nullptr && m_storage == Storage::Lasting);
    followLink();
}

void MainWindow::dropPage() {
    delete std::exchange(m_workspace, nullptr);
    delete std::exchange(m_lockPage, nullptr);
    delete std::exchange(m_signInPage, nullptr);
}

void MainWindow::followLink() {
    if (!m_pendingLink || m_signIn.isBusy()) {
        return;
    }
    // The card behind an open dialog stays the one that the dialog is about.
    if (const QWidget* dialog = QApplication::activeModalWidget()) {
        connect(dialog, &QObject::destroyed, this, &MainWindow::followLink, Qt::QueuedConnection);
        return;
    }
    const auto isMeant = [this](const client::Profile& profile) { return m_pendingLink->isOn(profile.server.url); };
    if (m_signIn.current() && isMeant(*m_signIn.current())) {
        if (m_workspace != nullptr) {
            m_workspace->openRequest(std::exchange(m_pendingLink, std::nullopt)->requestId);
        }
    } else if (const auto other = std::ranges::find_if(m_signIn.profiles(), isMeant);
               other != m_signIn.profiles().end()) {
        m_signIn.switchTo(*other);
    } else {
        const QString server = std::exchange(m_pendingLink, std::nullopt)->server.authority(QUrl::FullyEncoded);
        m_linkProblem->setNotice(Notice{Tone::Warning, tr("That link was not opened."),
                                        tr("You have no account on %1.").arg(shortened(server, 120))});
    }
}

} // namespace keyturn::desktop
