#pragma once

#include "core/request/account.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// The demo of a payment run has two entities, and a finance lead on holiday.
namespace paymentTeam {

inline const QString lead = "lead";
inline const QString standIn = "controller";

/// The starter policy, with steps for vendor payments.
QByteArray policy();
/// The demo's people, with this team's roles and its lead.
QList<Account> people(QList<Account> usual);
/// For a week from now.
void sendLeadOnHoliday(Engine& engine, const QString& tenant);

/// Every third vendor bills the German entity, in euros.
bool billsGermany(const QString& vendorId);

} // namespace paymentTeam

} // namespace keyturn::server
