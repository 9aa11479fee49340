#pragma once

#include "desktop/decision/choices.h"
#include "desktop/theme/banner.h"

#include <QDeadlineTimer>
#include <QPushButton>

namespace keyturn::desktop {

/// Says what became of the reviewer's last decision while the next card is open, and counts its recall window down.
class RecallStrip : public Banner {
    Q_OBJECT
public:
    RecallStrip(const Session& session, QAction* recallLast, QWidget* parent);

    void announce(const RequestPtr& request, Choice choice);

signals:
    void chosen(Choice choice, const RequestPtr& request);

private:
    void refresh();

    const Session& m_session;
    QPushButton* m_takeBack;
    QPushButton* m_recall;
    QAction* m_recallLast;
    QString m_id;
    bool m_isTakenBack = false;
    QDeadlineTimer m_shownUntil{0};
};

} // namespace keyturn::desktop
