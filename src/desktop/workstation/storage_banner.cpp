#include "desktop/workstation/storage_banner.h"

#include "desktop/theme/layout.h"

namespace keyturn::desktop {

StorageBanner::StorageBanner(client::LocalState& state, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_state(state), m_dismiss(link(tr("Close"), "dismissLoss")) {
    setObjectName("storage");
    addControl(m_dismiss);
    connect(m_dismiss, &QPushButton::clicked, &state, [&state] { state.setHasLostValues(false); });
    connect(&state, &client::LocalState::problemChanged, this, &StorageBanner::refresh);
    refresh();
}

void StorageBanner::refresh() {
    m_dismiss->setVisible(m_state.isSaved());
    if (!m_state.isSaved()) {
        setNotice(Notice{Tone::Warning, tr("Drafts and the audit checkpoint cannot be saved on this computer."),
                         tr("Check that the disk has room. They are kept while Keyturn runs.")});
    } else if (m_state.hasLostValues()) {
        setNotice(Notice{Tone::Warning, tr("Some of what this desktop had saved could not be read."),
                         tr("A draft may be lost, or an alarm about the server's history.")});
    } else {
        setNotice({});
    }
}

} // namespace keyturn::desktop
