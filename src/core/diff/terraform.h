#pragma once

#include "core/base/names.h"

#include <QJsonObject>
#include <QStringList>

namespace keyturn {

/// Stands in a reduced plan for a value that Terraform learns only when it applies the plan.
inline const QString unknownPlanValue = QStringLiteral("(known after apply)");

/// What a plan of Terraform or OpenTofu does to one resource.
struct PlannedChange {
    /// In the order in which a reviewer should read them.
    enum class Action { Destroy, Replace, Forget, Update, Create, Import, Move, Output };

    QString address;
    Action action = Action::Update;
    QJsonValue before;
    QJsonValue after;
    std::optional<QString> previousAddress;
    /// The fields that force a replacement, named as a diff's rows are.
    QStringList forcingFields;
};

constexpr auto namesOf(PlannedChange::Action) {
    return std::array{"destroy", "replace", "forget", "update", "create", "import", "move", "output"};
}

/// Keeps only the changes of what `show -json` prints. A value that is sensitive anywhere in the plan is hidden
/// everywhere, and so is any text that contains it.
QJsonObject reducedPlan(const QJsonValue& plan);
/// Of a reduced plan, in the order of their actions.
QList<PlannedChange> plannedChanges(const QJsonValue& reduced);

} // namespace keyturn
