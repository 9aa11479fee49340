#include "desktop/audit/witness_banner.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QApplication>
#include <QClipboard>

namespace keyturn::desktop {

WitnessBanner::WitnessBanner(client::Session& session, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_session(session), m_copy(link(tr("Copy the checkpoint"), "copyCheckpoint")),
      m_acknowledge(link(tr("Acknowledge as a restore"), "acknowledgeBreak")),
      m_dismiss(link(tr("Close"), "dismissBreak")) {
    setObjectName("witness");
    for (QPushButton* control : {m_copy, m_acknowledge, m_dismiss}) {
        addControl(control);
    }
    client::Witness& witness = session.witness();
    connect(&witness, &client::Witness::changed, this, &WitnessBanner::refresh);
    connect(m_copy, &QPushButton::clicked, this,
            [&witness] { QApplication::clipboard()->setText(witness.record().checkpoint); });
    connect(m_dismiss, &QPushButton::clicked, &witness, &client::Witness::dismissAcknowledgement);
    connect(m_acknowledge, &QPushButton::clicked, this, [this] {
        m_session.api().acknowledgeBreak({this, [this](const Result<QJsonObject>& answer) {
                                              if (!answer) {
                                                  setNotice(Notice{Tone::Danger, tr("The break is not acknowledged."),
                                                                   RequestWords::problem(answer.error())});
                                              }
                                          }});
    });
    refresh();
}

void WitnessBanner::refresh() {
    const client::WitnessRecord& seen = m_session.witness().record();
    m_copy->setVisible(seen.alarm.has_value());
    m_acknowledge->setVisible(seen.alarm && seen.alarm != client::Alarm::NoProof &&
                              m_session.account().isAdministrator());
    m_dismiss->setVisible(!seen.alarm);
    if (seen.alarm) {
        // In the order of Alarm.
        const std::array titles{tr("The server's history has been changed."),
                                tr("The server's audit log is signed by an unknown key."),
                                tr("One of your decisions is missing from the audit log."),
                                tr("The server gives no proof of its history.")};
        setNotice(Notice{Tone::Danger, titles.at(static_cast<std::size_t>(*seen.alarm)),
                         tr("This desktop saw %Ln entries at %1. Unless a backup was restored, tell your auditor "
                            "before you decide anything.",
                            nullptr, static_cast<int>(seen.size))
                             .arg(ValueWords::moment(seen.seenAt, m_session.serverNow()))});
    } else if (seen.acknowledgement) {
        setNotice(Notice{Tone::Warning, tr("The server's history had a break."),
                         tr("The log says that %1 acknowledged it at %2. Confirm that with them.")
                             .arg(shown(seen.acknowledgement->actor),
                                  ValueWords::moment(seen.acknowledgement->at, m_session.serverNow()))});
    } else {
        setNotice({});
    }
}

} // namespace keyturn::desktop
