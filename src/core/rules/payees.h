#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// Case and spacing make no other payee. A look-alike letter or a hidden character does.
bool isSamePayee(const QString& one, const QString& other);

/// Whether another request of this class has ever run for this payee.
bool hasPaid(const Draft& content, const RuleContext& context);

/// Unless the payee has been paid on this request's account: the last payment that went to another one. With no
/// payments, the newest of `others` that is open and names another one.
std::optional<Neighbour> earlierAccount(const Draft& content, const QList<Neighbour>& others,
                                        const RuleContext& context);

} // namespace keyturn
