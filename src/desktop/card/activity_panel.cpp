#include "desktop/card/activity_panel.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QDialog>
#include <QScrollBar>

namespace keyturn::desktop {

ActivityPanel::ActivityPanel(Session& session)
    : m_list(new ActivityList(session)), m_scroll(scrolling(m_list, tr("Activity"))),
      m_comment(new CommentBox(session)) {
    setLayout(column({Grow{m_scroll}, m_comment}));
    setFocusProxy(m_comment);
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int end) { bar->setValue(end); });
}

void ActivityPanel::openAsDialog(Session& session, const RequestPtr& request, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Activity"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new ActivityPanel(session);
    list->present(request);
    connect(&session, &Session::requestsChanged, list, [list, &session, id = request->view.id] {
        if (const RequestPtr latest = session.request(id)) {
            list->present(latest);
        }
    });
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    Text* identity =
        muted(shown(request->view.id) + " · " + shown(request->card().callId) + '\n' + shown(request->version.digest()),
              Face::Mono);
    dialog->setLayout(padded(column({new Text({{RequestWords::headline(request->version), Face::Title}}), identity,
                                     rule(), Grow{list}, row({Stretch(), close})},
                                    gap::medium),
                             gap::page, gap::large));
    dialog->resize(QSize(680, 520).boundedTo(parent->window()->size()));
    dialog->open();
    list->setFocus();
}

void ActivityPanel::present(const RequestPtr& request) {
    for (QWidget* part : {static_cast<QWidget*>(m_list), m_scroll->viewport()}) {
        part->setBackgroundRole(backgroundRole());
    }
    m_list->present(request);
    m_comment->present(request);
}

} // namespace keyturn::desktop
