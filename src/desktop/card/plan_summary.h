#pragma once

#include "core/diff/diff.h"
#include "core/diff/terraform.h"
#include "desktop/theme/text.h"

#include <QWidget>

namespace keyturn::desktop {

/// A plan of Terraform or OpenTofu on the card: its counts, and then each resource with its first changes.
class PlanSummary : public QWidget {
    Q_OBJECT

public:
    /// `diff` has the plan's rows.
    PlanSummary(const QJsonValue& plan, const Diff& diff);

    /// It does not show all that changes.
    bool leavesOut() const { return m_leavesOut; }

private:
    static QString verb(PlannedChange::Action action);
    static Spans counts(const QList<PlannedChange>& changes);
    static Spans heading(const PlannedChange& change);
    Spans details(QList<DiffRow> rows);

    bool m_leavesOut = false;
};

} // namespace keyturn::desktop
