#pragma once

#include "support/fixtures.h"

namespace keyturn::test {

/// With the tool "pay". Finance checks the bills of "de" and ops those of "us"; the controller sees all, and releases
/// those above 1,000. Those above 100 take a step-up. Ops may stand in for the controller.
inline QByteArray teamPolicy(TomlKeys more = {}) {
    const QByteArray steps = "[{name = 'Germany', roles = ['finance'], when = 'params.entity == \"de\"'}, "
                             "{name = 'US', roles = ['ops'], when = 'params.entity == \"us\"'}, "
                             "{name = 'Lead', roles = ['finance_lead'], when = 'impact.amount > 1000'}]";
    const QByteArray schema = R"('{"type": "object", "properties": {"id": {}, "amount": {}, "currency": {}, )"
                              R"("payee": {}, "entity": {}, "address": {}}}')";
    more.insert({{"class", "'money_out'"},
                 {"reviewers", "['finance_lead']"},
                 {"steps", steps},
                 {"schema", schema},
                 {"impact", "{amount = 'amount', currency = 'currency', target = 'id', payee = 'payee'}"},
                 {"step_up_above", "{USD = '100.00', EUR = '100.00'}"}});
    const QByteArray lead = "[roles.finance_lead]\n";
    return replaced(quickPolicy(), lead, lead + "delegate_to = ['ops']\ndelegate_for = '14d'\n") +
           toolTable("pay", more);
}

/// To a payee of its own.
inline QJsonObject bill(const QString& entity, const QString& amount, const QString& id = freshInvoice()) {
    return proposal("pay@v1", {{"id", id},
                               {"payee", "Vendor of " + id},
                               {"amount", amount},
                               {"currency", entity == "de" ? "EUR" : "USD"},
                               {"entity", entity}});
}

} // namespace keyturn::test
