#pragma once

#include "core/request/view.h"
#include "core/rules/facts.h"

namespace keyturn {

/// The accounts that a text names with an @, by their name or display name.
QStringList mentionsIn(const QString& text, const QList<Account>& people);

/// The active people who review this request, also as stand-ins.
QList<Coworker> coworkersOn(const Request& request, const RuleContext& context);

/// The assignee, unless they have lost sight of the request, or cannot give the approval that it waits for.
std::optional<QString> assigneeOf(const Request& request, const RuleContext& context);

/// Everyone who appears in its activity.
QStringList peopleIn(const Request& request);

} // namespace keyturn
