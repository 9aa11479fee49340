#pragma once

#include "desktop/inbox/queue.h"
#include "desktop/theme/badge.h"
#include "desktop/theme/text.h"

namespace keyturn::desktop {

class CardHeader : public QWidget {
    Q_OBJECT
public:
    CardHeader();

    void present(const KnownRequest& request, Instant now);

signals:
    void timelineAsked();

private:
    static Spans provenance(const KnownRequest& request, Instant now);

    Text* m_question;
    BadgeLabel* m_tier;
    Text* m_why;
    Text* m_version;
    Text* m_headline;
    BadgeLabel* m_speaker;
    Text* m_reason;
    Text* m_provenance;
};

} // namespace keyturn::desktop
