#pragma once

#include <QJsonObject>

namespace keyturn::server::stripe {

/// Stripe's answers about one charge. One that could not be read is no customer, or no list.
struct ChargeRecords {
    QJsonValue charge;
    QJsonValue customer;
    QJsonValue refunds;
    QJsonValue disputes;
};

/// The facts of a refund's preview. What is not known in full is left out, so that a check on it is unknown.
QJsonObject factsOf(const ChargeRecords& records);

} // namespace keyturn::server::stripe
