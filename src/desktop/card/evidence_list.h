#pragma once

#include "core/request/card.h"
#include "desktop/theme/badge.h"

namespace keyturn::desktop {

/// Each item with its age. What is missing is among the findings.
class EvidenceList : public QWidget {
    Q_OBJECT
public:
    explicit EvidenceList(const Card& card);

    void showAgesAt(Instant now);

private:
    QLayout* itemRow(const EvidenceItem& item);
    Badge ageBadge(const EvidenceItem& item, Instant now) const;

    Card m_card;
    QList<BadgeLabel*> m_ages;
};

/// A button for a link that policy allows, and otherwise the address as text.
QWidget* linkOrAddress(const QString& address, const Card& card);

} // namespace keyturn::desktop
