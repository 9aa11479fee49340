#pragma once

#include "desktop/admin/sections.h"

namespace keyturn::desktop {

/// The policy in force, as tables in plain words.
class RuleTables {
    Q_DECLARE_TR_FUNCTIONS(RuleTables)

public:
    static SectionTable whoApprovesWhat(const Overview& overview);
    static SectionTable roles(const Overview& overview, Instant now);

private:
    static QString when(const ApprovalRule& rule);
    static QString who(const ApprovalRule& rule);
    static QString anyOf(const QStringList& words);
    static QString amounts(const Thresholds& limits);
};

} // namespace keyturn::desktop
