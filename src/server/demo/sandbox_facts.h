#pragma once

#include "server/demo/sandbox_tools.h"

/// What the sandbox tells Keyturn about its records: the facts of a preview, and the sources of evidence.
namespace keyturn::server {

/// Every source that the sandbox makes up begins with these words.
inline const QString madeUpSourceWords = "Made up for the demo";

/// `ledger` is the invoice's record in billing. An invoice with no record in "orders" is marked `made_up`.
QJsonObject invoiceFacts(const QString& id, const QJsonObject& ledger, const RecordLookup& lookup);
/// `ledger` is the bill's record in payables. A bill with no record in "bills" is marked `made_up`, and has no order.
QJsonObject paymentFacts(const QString& id, const QString& payee, const QJsonObject& ledger,
                         const RecordLookup& lookup);
QJsonObject priceFacts(const QList<RecordChange>& changes);

/// The system that holds the sources of this type. Its records are `{text, customer?}`, or `{found: false}`.
QString systemOfSources(const QString& sourceType);
/// The answer to /evidence. A source with no record is made up, and names no customer, invoice or amount.
QJsonObject sourceInSandbox(const QString& sourceType, const QString& id, const RecordLookup& lookup);

} // namespace keyturn::server
