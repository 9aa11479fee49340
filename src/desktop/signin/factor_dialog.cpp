#include "desktop/signin/factor_dialog.h"

#include "client/account/security_key_flow.h"
#include "client/platform/system.h"
#include "core/crypto/totp.h"
#include "desktop/signin/authenticator_secret.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QLineEdit>
#include <QPushButton>

namespace keyturn::desktop {

FactorDialog* FactorDialog::forNewKey(client::Session& session, QWidget* parent) {
    constexpr int longestName = 64;
    auto* name = named(new QLineEdit(tr("Security key %1").arg(session.security().keys.size() + 1)), "keyName");
    auto* pin = named(new QLineEdit, "newPin");
    name->setMaxLength(longestName);
    pin->setEchoMode(QLineEdit::Password);
    pin->setPlaceholderText(CredentialsField::tr("Leave it empty to use a fingerprint"));
    QWidget* pinField = widgetOf(labelled(tr("Its PIN"), pin));
    QWidget* form = widgetOf(column(
        {new Text({{tr("Plug in the new key.")}}), labelled(tr("What you call it"), name), pinField}, gap::medium));
    pinField->setHidden(client::systemAsksForKeyPin);
    form->setFocusProxy(client::systemAsksForKeyPin ? name : pin);
    const auto add = [&session, name, pin](FactorDialog& self, const QString& challenge) {
        const QString title = name->text().simplified();
        if (title.isEmpty()) {
            return self.fail({Code::Invalid, tr("Give the key a name.")});
        }
        auto flow = std::make_unique<client::SecurityKeyFlow>(session.api(), session.account().name, pin->text());
        flow->makeCredential(challenge, [&session, &self, challenge, title](const Result<webauthn::Response>& made) {
            if (made) {
                session.api().addSecurityKey({challenge, title, *made}, self.finishing());
            } else {
                self.fail(made.error());
            }
        });
        pin->clear();
        self.m_flow = std::move(flow);
        self.m_notice->setNotice(Notice{Tone::Accent, CredentialsField::keyPrompt()});
    };
    return new FactorDialog(session, tr("Add a security key"),
                            tr("You then approve and unlock with one touch, and the key's PIN or your fingerprint."),
                            form, tr("Add this key"), add, parent);
}

FactorDialog* FactorDialog::forRemoval(client::Session& session, const SecurityKey& key, QWidget* parent) {
    const auto remove = [&session, id = key.id](FactorDialog& self, const QString& challenge) {
        session.api().removeSecurityKey(id, {challenge}, self.finishing());
    };
    return new FactorDialog(session, tr("Remove %1").arg(shown(key.name)),
                            tr("Approvals that you gave with it, and that have not run, are asked for again."), nullptr,
                            tr("Remove"), remove, parent);
}

FactorDialog* FactorDialog::forNewAuthenticator(client::Session& session, QWidget* parent) {
    const QByteArray secret = randomBytes(totp::secretBytes);
    auto* shownSecret = new AuthenticatorSecret;
    auto* code = named(new QLineEdit, "firstCode");
    shownSecret->present(secret, session.account().name, session.profile().server.url);
    shownSecret->setMinimumHeight(shownSecret->fontMetrics().height() * 16);
    QWidget* form = widgetOf(column({shownSecret, labelled(tr("The code that the app shows"), code)}, gap::medium));
    form->setFocusProxy(code);
    const auto add = [&session, secret, code](FactorDialog& self, const QString& challenge) {
        session.api().addAuthenticator({challenge, secret.toHex(), code->text()}, self.finishing());
    };
    return new FactorDialog(session, tr("Set up an authenticator app"), tr("It replaces any earlier one."), form,
                            tr("Use this app"), add, parent);
}

FactorDialog::FactorDialog(client::Session& session, const QString& title, const QString& lead, QWidget* form,
                           QString verb, Change change, QWidget* parent)
    : QDialog(parent), m_session(session), m_credentials(new CredentialsField(session, Purpose::ChangeCredentials)),
      m_form(form), m_verb(std::move(verb)), m_change(std::move(change)), m_notice(named(new Banner(this), "problem")),
      m_confirm(button({}, "confirm")) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    setLayout(
        padded(column({new Text({{title, Face::Title}}), muted(lead, Face::Body), m_credentials,
                       form != nullptr ? form : new QWidget, m_notice, Stretch(), row({Stretch(), cancel, m_confirm})},
                      gap::medium),
               gap::page, gap::large));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { m_flow.reset(); });
    connect(m_confirm, &QPushButton::clicked, this, &FactorDialog::goOn);
    connect(m_credentials, &CredentialsField::returnPressed, m_confirm, &QPushButton::click);
    for (const QLineEdit* field : form != nullptr ? form->findChildren<QLineEdit*>() : QList<QLineEdit*>()) {
        connect(field, &QLineEdit::returnPressed, m_confirm, &QPushButton::click);
    }
    showStage({});
}

void FactorDialog::goOn() {
    m_confirm->setEnabled(false);
    m_notice->setNotice({});
    if (!m_challenge.isEmpty()) {
        return m_change(*this, m_challenge);
    }
    m_credentials->obtain([this](const Result<FreshCredentials>& own) {
        if (!own) {
            return fail(own.error());
        }
        m_session.api().challengeForCredentials(*own, {this, [this](const Result<ChallengeAnswer>& answer) {
                                                           if (!answer) {
                                                               return fail(answer.error());
                                                           }
                                                           m_challenge = answer->challenge;
                                                           return m_form == nullptr ? goOn() : showStage({});
                                                       }});
    });
}

void FactorDialog::showStage(const std::optional<Notice>& notice) {
    constexpr int width = 540;
    const bool showsForm = m_form != nullptr && !m_challenge.isEmpty();
    m_credentials->setVisible(!showsForm);
    if (m_form != nullptr) {
        m_form->setVisible(showsForm);
    }
    m_notice->setNotice(notice);
    m_confirm->setText(showsForm || m_form == nullptr ? m_verb : tr("Continue"));
    m_confirm->setEnabled(true);
    (showsForm ? m_form : m_credentials)->setFocus();
    resize(width,
           std::max(height() * int{isVisible()}, layout()->totalHeightForWidth(width) + (3 * fontMetrics().height())));
}

void FactorDialog::fail(const Problem& problem) {
    if (problem.code == Code::StepUpRequired) {
        m_challenge.clear();
    }
    showStage(Notice{Tone::Danger, tr("Nothing was changed."), RequestWords::problem(problem)});
}

client::Callback<QJsonObject> FactorDialog::finishing() {
    return {this, [this](const Result<QJsonObject>& answer) { return answer ? accept() : fail(answer.error()); }};
}

} // namespace keyturn::desktop
