#include "desktop/signin/demo_banner.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QApplication>
#include <QClipboard>

namespace keyturn::desktop {

DemoBanner::DemoBanner(SignIn& signIn, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_signIn(signIn), m_copy(link(tr("Copy password"), "copyPassword")),
      m_accounts(named(new QComboBox, "demoAccount")) {
    setObjectName("demoBanner");
    m_accounts->setAccessibleName(tr("Demo account"));
    m_accounts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_accounts->setFixedHeight(fontMetrics().height() + 6);
    addControl(m_copy);
    addControl(m_accounts);
    m_copy->hide();
    m_accounts->hide();
    setNotice(Notice{Tone::Accent, tr("Demo."), tr("Starting a private server, and filling its inbox…")});
    connect(&m_server, &DemoProcess::ready, this, &DemoBanner::begin);
    connect(&m_server, &DemoProcess::failed, this, [this](const QString& cause) {
        setNotice(Notice{Tone::Danger, tr("The demo's server has stopped."), shown(cause.right(400))});
    });
    connect(&signIn, &SignIn::changed, this, &DemoBanner::showAccount);
    connect(m_accounts, &QComboBox::textActivated, this, &DemoBanner::signInAs);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_server.access().passwords[m_accounts->currentText()]); });
}

void DemoBanner::begin() {
    m_accounts->addItems(m_server.access().passwords.keys());
    m_copy->show();
    m_accounts->show();
    signInAs("analyst");
}

void DemoBanner::signInAs(const QString& username) {
    m_signIn.signIn(m_server.profileOf(username), m_server.access().passwords[username]);
}

void DemoBanner::showAccount() {
    const client::Session* session = m_signIn.session();
    if (m_signIn.isBusy()) {
        return;
    }
    const QString name = session != nullptr ? session->profile().username : QString();
    m_accounts->setCurrentIndex(m_accounts->findText(name));
    if (const auto& problem = m_signIn.problem()) {
        setNotice(Notice{Tone::Danger, tr("Demo."), RequestWords::problem(*problem)});
    } else {
        setNotice(
            Notice{Tone::Accent, tr("Demo."),
                   tr("No real money moves. The password of %1 is %2. To be the second approver, switch accounts here.")
                       .arg(name, m_server.access().passwords[name])});
    }
}

} // namespace keyturn::desktop
