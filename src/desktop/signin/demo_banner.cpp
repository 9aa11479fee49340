#include "desktop/signin/demo_banner.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QApplication>
#include <QClipboard>

namespace keyturn::desktop {

DemoBanner::DemoBanner(DemoJob job, client::SignIn& signIn, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_signIn(signIn), m_copy(link(tr("Copy password"), "copyPassword")),
      m_accounts(named(new QComboBox, "demoAccount")), m_jobs(named(new QComboBox, "demoJob")),
      m_practice(new PracticeButton(signIn)),
      m_controlRows(row({row({m_copy, Grow{m_accounts}}), row({m_practice, Grow{m_jobs}})})),
      m_controls(widgetOf(m_controlRows)) {
    setObjectName("demoBanner");
    m_accounts->setAccessibleName(tr("Demo account"));
    m_accounts->setToolTip(tr("Switch accounts to be the second approver."));
    m_jobs->setAccessibleName(tr("Demo job"));
    // In the order of DemoJob.
    m_jobs->addItems({tr("A bit of everything"), tr("140 refunds"), tr("A payment run"), tr("3,000 prices")});
    m_jobs->setCurrentIndex(static_cast<int>(job));
    for (QComboBox* box : {m_accounts, m_jobs}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setFixedHeight(fontMetrics().height() + 6);
    }
    addControl(m_controls);

    connect(&signIn, &client::SignIn::changed, this, &DemoBanner::showAccount);
    connect(m_accounts, &QComboBox::textActivated, this, &DemoBanner::signInAs);
    connect(m_jobs, &QComboBox::activated, this, [this](int index) { startJob(static_cast<DemoJob>(index)); });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_server->access().passwords[m_accounts->currentText()]); });
    connect(m_practice, &PracticeButton::requestAsked, this, &DemoBanner::requestAsked);
    connect(m_practice, &PracticeButton::failed, this, [this](const Problem& problem) {
        setNotice(Notice{Tone::Danger, tr("The results could not be fetched."), RequestWords::problem(problem)});
    });
    startJob(job);
}

// In a narrow window the controls take two rows, which leaves room for the text.
void DemoBanner::resizeEvent(QResizeEvent* event) {
    Banner::resizeEvent(event);
    const bool isNarrow = width() < fontMetrics().height() * 64;
    m_controlRows->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_controlRows->setSpacing(isNarrow ? gap::tiny : gap::large);
}

void DemoBanner::startJob(DemoJob job) {
    m_signIn.switchTo({});
    m_server = std::make_unique<DemoProcess>(job);
    m_controls->hide();
    m_practice->restart();
    setNotice(Notice{Tone::Accent, tr("Demo."), tr("Starting a private server, and filling its inbox…")});
    connect(m_server.get(), &DemoProcess::ready, this, &DemoBanner::begin);
    connect(m_server.get(), &DemoProcess::failed, this, [this](const QString& cause) {
        setNotice(Notice{Tone::Danger, tr("The demo's server has stopped."), shown(cause.right(400))});
    });
}

void DemoBanner::begin() {
    m_accounts->clear();
    m_accounts->addItems(m_server->access().passwords.keys());
    m_controls->show();
    // Whose job it is, in the order of DemoJob.
    signInAs(QStringList{"analyst", "analyst", "controller", "ops"}.at(m_jobs->currentIndex()));
}

void DemoBanner::signInAs(const QString& username) {
    m_signIn.signIn(m_server->profileOf(username), m_server->access().passwords[username]);
}

void DemoBanner::showAccount() {
    const client::Session* session = m_signIn.session();
    if (m_signIn.isBusy() || (session == nullptr && !m_signIn.problem())) {
        return;
    }
    const QString name = session != nullptr ? session->profile().username : QString();
    m_accounts->setCurrentIndex(m_accounts->findText(name));
    if (const auto& problem = m_signIn.problem()) {
        setNotice(Notice{Tone::Danger, tr("Demo."), RequestWords::problem(*problem)});
    } else {
        setNotice(Notice{Tone::Accent, tr("Demo."),
                         tr("No real money moves, and some requests are wrong on purpose. The password of %1 is %2.")
                             .arg(name, m_server->access().passwords[name])});
    }
}

} // namespace keyturn::desktop
