#pragma once

#include "core/request/version.h"
#include "desktop/theme/field_list.h"

namespace keyturn::desktop {

/// What a request touches, and how it would be undone.
class RiskSection : public QWidget {
    Q_OBJECT
public:
    explicit RiskSection(const Version& version);

private:
    static Spans reach(const Version& version);
    static Span reversibility(const Card& card);
    static Spans rollback(const Rollback& rollback);
};

} // namespace keyturn::desktop
