#include "desktop/signin/security_dialog.h"

#include "desktop/signin/account_banner.h"
#include "desktop/signin/factor_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QPushButton>

namespace keyturn::desktop {

SecurityDialog::SecurityDialog(client::Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_lines(column({}, gap::tiny)) {
    setWindowTitle(tr("Security"));
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* addKey = button(tr("Add a security key…"), "addKey");
    QPushButton* addApp = button(tr("Authenticator app…"), "addAuthenticator");
    QPushButton* close = button(tr("Close"), "close");
    Text* advice = muted(tr("Keep a second key in a safe place. If you lose your only one, an administrator revokes "
                            "it, and you add another."),
                         Face::Body);
    setLayout(padded(column({new Text({{windowTitle(), Face::Title}}), advice,
                             Grow{scrolling(named(widgetOf(m_lines), "factors"), windowTitle())},
                             row({addKey, addApp, Stretch(), close})},
                            gap::medium),
                     gap::page, gap::large));
    addApp->setVisible(session.account().needsOwnSecondFactor() ||
                       session.account().method == SignInMethod::PasswordAndCode);
    resize(680, 400);
    connect(addKey, &QPushButton::clicked, this, [this] { change(FactorDialog::forNewKey(m_session, this)); });
    connect(addApp, &QPushButton::clicked, this,
            [this] { change(FactorDialog::forNewAuthenticator(m_session, this)); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&session, &client::Session::statusChanged, this, &SecurityDialog::refresh);
    refresh();
}

void SecurityDialog::refresh() {
    const OwnSecurity& security = m_session.security();
    const QJsonValue present = QJsonArray{wire::encode(security), wire::encode(m_session.account())};
    if (present == m_shown) {
        return;
    }
    m_shown = present;
    clearLayout(m_lines);
    if (const auto confirmation = AccountBanner::confirmationNotice(m_session)) {
        m_lines->addWidget(new Banner(*confirmation));
    }
    for (const SecurityKey& key : security.keys) {
        auto* line = new Banner(
            Notice{Tone::Muted, shown(key.name) + '.', tr("Added on %1.").arg(ValueWords::day(key.addedAt))});
        QPushButton* remove = link(tr("Remove…"), "removeKey");
        remove->setAccessibleName(tr("Remove %1").arg(shown(key.name)));
        connect(remove, &QPushButton::clicked, this,
                [this, key] { change(FactorDialog::forRemoval(m_session, key, this)); });
        line->addControl(remove);
        m_lines->addWidget(line);
    }
    if (security.keys.isEmpty()) {
        m_lines->addWidget(new Banner(Notice{Tone::Muted, tr("You have no security key.")}));
    }
    if (security.hasAuthenticator) {
        m_lines->addWidget(new Banner(Notice{Tone::Muted, tr("You have an authenticator app.")}));
    }
    m_lines->addStretch();
}

void SecurityDialog::change(QDialog* dialog) {
    connect(dialog, &QDialog::accepted, this, [this] { AccountBanner::markAsSeen(m_session); });
    dialog->open();
}

} // namespace keyturn::desktop
