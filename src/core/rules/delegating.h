#pragma once

#include "core/request/delegation.h"
#include "core/rules/facts.h"

namespace keyturn {

/// Those of the principal's own roles that policy lets the delegate hold for them. No one passes a delegation on.
QStringList delegableRoles(const Account& principal, const Account& delegate, const Policy& policy);

/// The same for a delegation. There are none while it is not active, or one of the two accounts is not.
QStringList rolesUnder(const Delegation& delegation, const QList<Account>& people, const Policy& policy, Instant now);

/// With `delegatedRoles` filled in.
Account withDelegatedRoles(Account account, const RuleContext& context);

/// The new delegation, if policy allows it.
Result<Delegation> planDelegation(const Account& principal, const DelegationBody& body, const RuleContext& context);

bool mayEnd(const Account& account, const Delegation& delegation);

/// Those that have not run out: all for auditors and administrators, and otherwise the account's own.
DelegationList delegationsSeenBy(const Account& account, const RuleContext& context);
/// Those from and to this account that have not run out.
QList<Delegation> delegationsOf(const Account& account, const RuleContext& context);
DisplayNames namesIn(const QList<Delegation>& delegations, const Facts& facts);

DisplayNames displayNamesOf(const QStringList& accounts, const Facts& facts);

} // namespace keyturn
