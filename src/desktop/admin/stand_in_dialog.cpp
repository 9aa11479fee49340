#include "desktop/admin/stand_in_dialog.h"

#include "core/rules/delegating.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

StandInDialog::StandInDialog(client::Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_delegations(column({muted(tr("Loading…"), Face::Body)}, gap::tiny)),
      m_candidates(named(new QComboBox, "standIn")), m_firstDay(named(new DayField, "firstDay")),
      m_lastDay(named(new DayField, "lastDay")), m_credentials(new CredentialsField(session, Purpose::Administer)),
      m_notAllowed(muted(tr("Policy lets no one stand in for your roles."), Face::Body)),
      m_problem(named(new Banner(this), "problem")), m_confirm(button(tr("Name this stand-in"), "confirm")) {
    setWindowTitle(tr("Stand-ins"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QDate today = localDay(session.serverNow());
    m_firstDay->setDay(today);
    m_lastDay->setDay(today.addDays(7));
    m_form = widgetOf(
        column({labelled(tr("Who signs for you?"), m_candidates),
                row({labelled(tr("First day"), m_firstDay), labelled(tr("Last day"), m_lastDay)}), m_credentials},
               gap::medium));
    QPushButton* close = button(tr("Close"), "close");
    Text* effect = muted(tr("A stand-in sees and signs what you would, within your limits. When the period is over or "
                            "is ended, a request that they signed and that has not run starts again."),
                         Face::Body);
    setLayout(
        padded(column({new Text({{windowTitle(), Face::Title}}), effect, named(widgetOf(m_delegations), "delegations"),
                       rule(), m_form, m_notAllowed, m_problem, Stretch(), row({Stretch(), close, m_confirm})},
                      gap::medium),
               gap::page, gap::large));
    m_notAllowed->hide();
    m_confirm->setEnabled(false);
    resize(620, 480);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &StandInDialog::delegate);
    load();
}

void StandInDialog::load() {
    m_session.api().delegations({this, [this](const Result<DelegationList>& list) {
                                     if (list) {
                                         showList(*list);
                                     } else {
                                         finishCall(list.error());
                                     }
                                 }});
}

void StandInDialog::showList(const DelegationList& list) {
    const Account& account = m_session.account();
    clearLayout(m_delegations);
    for (const Delegation& delegation : list.items) {
        auto* banner = new Banner(Notice{
            Tone::Muted, TeamWords::delegation(delegation, account.name, list.names, m_session.serverNow()) + '.'});
        if (mayEnd(account, delegation)) {
            QPushButton* end = link(tr("End now"), "endDelegation");
            connect(end, &QPushButton::clicked, this, [this, id = delegation.id] {
                m_session.api().endDelegation(id,
                                              {this, [this](const Result<QJsonObject>& result) {
                                                   finishCall(result ? std::nullopt : std::optional(result.error()));
                                               }});
            });
            banner->addControl(end);
        }
        m_delegations->addWidget(banner);
    }
    if (list.items.isEmpty()) {
        m_delegations->addWidget(muted(tr("No one stands in at present."), Face::Body));
    }
    m_candidates->clear();
    for (const Coworker& candidate : list.candidates) {
        m_candidates->addItem(shown(candidate.displayName.value_or(candidate.name)), candidate.name);
    }
    const bool isAllowed = !list.candidates.isEmpty();
    m_form->setVisible(isAllowed);
    m_confirm->setVisible(isAllowed);
    m_confirm->setEnabled(isAllowed);
    m_notAllowed->setVisible(!isAllowed);
}

void StandInDialog::delegate() {
    const auto first = m_firstDay->day();
    const auto last = m_lastDay->day();
    if (!first || !last) {
        return finishCall((first ? last : first).error());
    }
    m_confirm->setEnabled(false);
    m_credentials->obtain([this, start = startOfDay(*first),
                           until = startOfDay(last->addDays(1)) - 1s](const Result<FreshCredentials>& own) {
        if (!own) {
            return finishCall(own.error());
        }
        m_session.api().delegate({m_candidates->currentData().toString(), until, start, *own},
                                 {this, [this](const Result<Delegation>& made) {
                                      finishCall(made ? std::nullopt : std::optional(made.error()));
                                  }});
    });
}

void StandInDialog::finishCall(const std::optional<Problem>& problem) {
    m_confirm->setEnabled(m_candidates->count() > 0);
    m_problem->setNotice(
        problem ? std::optional(Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(*problem)})
                : std::nullopt);
    if (!problem) {
        load();
    }
}

} // namespace keyturn::desktop
