#pragma once

#include "core/request/version.h"
#include "desktop/theme/field_list.h"

namespace keyturn::desktop {

/// What Keyturn read in the company's own systems, and when.
class FactsSection : public QWidget {
    Q_OBJECT
public:
    explicit FactsSection(const Version& version);

    /// `changed` are the facts that have another value now, with that value.
    void refresh(const QList<Fact>& changed, Instant now);

private:
    Version m_version;
    Text* m_readAt;
    FieldList* m_facts;
};

} // namespace keyturn::desktop
