#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/text.h"

#include <QPushButton>

namespace keyturn::desktop {

/// What is asked, by whom and why. On a closed card, what became of it.
class CardHeader : public QWidget {
    Q_OBJECT
public:
    /// `more` are the actions behind its link.
    explicit CardHeader(const QList<QAction*>& more);

    void present(const KnownRequest& request, Instant now);
    /// For a card that has no room for the activity beside it.
    void setOffersActivity(bool offers) { m_activity->setVisible(offers); }

signals:
    void activityAsked();

private:
    static Spans question(const KnownRequest& request);
    static Spans result(const KnownRequest& request);
    static QString provenance(const KnownRequest& request, Instant now);

    Text* m_lead;
    QPushButton* m_activity;
    Text* m_headline;
    Text* m_reason;
    Text* m_provenance;
    Text* m_version;
};

} // namespace keyturn::desktop
