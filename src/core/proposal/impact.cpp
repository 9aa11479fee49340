#include "core/proposal/impact.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

#include <QSet>

namespace keyturn {
namespace {

bool isGiven(const QJsonValue& value) {
    return !value.isNull() && !value.isUndefined();
}

QString recordName(const ImpactParams& names, const QJsonValue& entry) {
    return plainText(names.recordId && isGiven(entry[*names.recordId]) ? entry[*names.recordId] : entry);
}

class ImpactReader {
public:
    ImpactReader(const ImpactParams& names, const Schema& schema, const QJsonObject& params,
                 const QJsonObject& supplied)
        : m_names(names), m_schema(schema), m_params(params), m_supplied(supplied) {}

    Result<Impact, FieldErrors> read() {
        Impact impact{.currency = readCurrency(),
                      .target = readName(m_names.target, "target"),
                      .payee = readName(m_names.payee, "payee"),
                      .account = readName(m_names.account, "account")};
        const auto listed = readRecords();
        impact.amount = readTotal(impact.currency, listed.value_or(1));
        impact.records = listed ? listed : wire::decode<qint64>(m_supplied["records"]);
        if (m_errors.isEmpty()) {
            refuseContradictions(impact);
        }
        return m_errors.isEmpty() ? Result<Impact, FieldErrors>(impact) : m_errors;
    }

private:
    QJsonValue param(const std::optional<QString>& name) const { return paramAt(m_params, name); }

    void refuseContradictions(const Impact& impact) {
        if (m_supplied.isEmpty()) {
            return;
        }
        const QJsonObject names = wire::object(m_names);
        for (const QString& member : differingMembers(impact, m_supplied)) {
            const QString name = names[member].toString();
            m_errors.push_back({name.isEmpty() ? QString() : paramPointer(name),
                                QString("The parameters give the %1 %2, but the connector's preview says %3.")
                                    .arg(member, plainText(wire::object(impact).value(member)),
                                         plainText(m_supplied[member]).left(limits::targetCharacters))});
        }
    }

    QJsonValue paramOrSupplied(const std::optional<QString>& name, const QString& member) const {
        return isGiven(param(name)) ? param(name) : m_supplied[member];
    }

    std::nullopt_t refuse(const std::optional<QString>& name, const QString& detail) {
        m_errors.append(isGiven(param(name)) && name
                            ? FieldError{paramPointer(*name), detail}
                            : FieldError{{}, "The connector's preview gave an unusable impact. " + detail});
        return std::nullopt;
    }

    std::optional<QString> readCurrency() {
        const QJsonValue given = paramOrSupplied(m_names.currency, "currency");
        if (!isGiven(given)) {
            return m_names.fixedCurrency;
        }
        // Through Latin-1, or "uſd" would become USD.
        QString code = QString::fromLatin1(given.toString().toLatin1().toUpper());
        if (!currencyPlaces(code)) {
            return refuse(m_names.currency, "Expected a current ISO 4217 currency code, such as USD.");
        }
        if (m_names.fixedCurrency.value_or(code) != code) {
            return refuse(m_names.currency, "It is in " + code + ", which is not this tool's fixed currency.");
        }
        return code;
    }

    std::optional<QString> readName(const std::optional<QString>& name, const QString& member) {
        const QJsonValue given = paramOrSupplied(name, member);
        if (!isGiven(given)) {
            return std::nullopt;
        }
        QString text = plainText(given);
        if (characterCount(text) > limits::targetCharacters || comparisonKey(text).isEmpty()) {
            return refuse(name, QString("The %1 cannot be blank, and the limit is %2 characters.")
                                    .arg(member)
                                    .arg(limits::targetCharacters));
        }
        return text;
    }

    std::optional<qint64> readRecords() {
        if (!m_names.records || !isGiven(param(m_names.records))) {
            return std::nullopt;
        }
        const QJsonArray list = param(m_names.records).toArray();
        if (list.isEmpty()) {
            return refuse(m_names.records, "Expected a list of one or more records.");
        }
        QSet<QString> seen;
        for (qsizetype index = 0; index < list.size(); ++index) {
            const QString name = recordName(m_names, list[index]);
            const QString key = comparisonKey(name);
            const QString pointer = childPointer(paramPointer(*m_names.records), index);
            if (key.isEmpty() || characterCount(name) > limits::targetCharacters) {
                m_errors.push_back({pointer, "A record's name cannot be blank, and the limit is 512 characters."});
            } else if (seen.contains(key)) {
                m_errors.push_back({pointer, "This record is already in the list."});
            }
            seen.insert(key);
        }
        return list.size();
    }

    std::nullopt_t refuseAmount(const QString& detail) {
        if (!m_names.total) {
            return refuse(m_names.amount, detail);
        }
        const auto total = totalExpression(m_names, m_schema);
        const QString name = total ? total->paramNames().value(0) : QString();
        m_errors.push_back({name.isEmpty() ? QString() : childPointer({}, name), "The total is wrong. " + detail});
        return std::nullopt;
    }

    /// As text. Null, and an error, if it cannot be worked out.
    QJsonValue sumOfLines() {
        expression::Environment environment(
            [this](auto) { return expression::Value::fromJson(m_params, m_schema.expanded()); });
        const auto total = totalExpression(m_names, m_schema);
        const expression::Value sum = total ? total->evaluate(environment) : expression::Value();
        if (const auto* amount = sum.as<Decimal>()) {
            return amount->toString();
        }
        refuseAmount(sum.isUnknown() ? sum.as<expression::Unknown>()->reason : "It is not a number.");
        return {};
    }

    std::optional<Decimal> readTotal(const std::optional<QString>& currency, qint64 records) {
        const QJsonValue given = m_names.total ? sumOfLines() : paramOrSupplied(m_names.amount, "amount");
        if (!isGiven(given)) {
            return std::nullopt;
        }
        auto amount = Decimal::fromJson(given);
        if (!amount || !amount->isPositive()) {
            return refuseAmount("Expected an amount above zero.");
        }
        if (m_names.minorUnits && (m_names.total || isGiven(param(m_names.amount)))) {
            if (amount->places() > 0) {
                return refuseAmount("Expected a whole number of the currency's smallest unit, such as cents.");
            }
            // Until the connector has named the currency, the size of that unit is not known.
            amount = currency ? amount->dividedByPowerOfTen(currencyPlaces(*currency).value_or(0)) : std::nullopt;
            if (!amount) {
                return std::nullopt;
            }
        }
        const int places = currencyPlaces(currency.value_or(QString())).value_or(amount->places());
        if (amount->places() > places) {
            return refuseAmount(
                QString("%1 has %2 decimal places. Nothing is rounded.").arg(currency.value_or(QString())).arg(places));
        }
        // A connector's amount is a total already.
        const auto each = amount->withPlaces(places);
        const auto total = each ? each->times(Decimal(isGiven(param(m_names.amount)) ? records : 1)) : std::nullopt;
        return total ? total : refuseAmount("The total is limited to 18 digits.");
    }

    const ImpactParams& m_names;
    const Schema& m_schema;
    const QJsonObject& m_params;
    const QJsonObject& m_supplied;
    FieldErrors m_errors;
};

} // namespace

QString paramPointer(const QString& name) {
    return name.startsWith('/') ? name : childPointer({}, name);
}

QJsonValue paramAt(const QJsonObject& params, const std::optional<QString>& name) {
    if (!name) {
        return QJsonValue::Undefined;
    }
    return name->startsWith('/') ? valueAt(params, *name) : params.value(*name);
}

bool Impact::isAbove(const Thresholds& limits) const {
    return !amount || !currency || !limits.contains(*currency) || *amount > limits[*currency];
}

Result<Impact, FieldErrors> deriveImpact(const ImpactParams& names, const Schema& schema, const QJsonObject& params,
                                         const QJsonObject& supplied) {
    return ImpactReader(names, schema, params, supplied).read();
}

std::optional<expression::Expression> totalExpression(const ImpactParams& names, const Schema& schema) {
    if (!names.total) {
        return std::nullopt;
    }
    const auto compiled =
        expression::Expression::compile(*names.total, {{expression::Variable::Params, schema.expanded()}});
    return compiled ? std::optional(*compiled) : std::nullopt;
}

QStringList targetNames(const ImpactParams& names, const QJsonObject& params, const Impact& impact) {
    QStringList targets = impact.target ? QStringList{*impact.target} : QStringList();
    for (const auto& entry : paramAt(params, names.records).toArray()) {
        targets << recordName(names, entry);
    }
    return targets;
}

QStringList targetKeys(const ImpactParams& names, const QJsonObject& params, const Impact& impact) {
    QStringList keys = targetNames(names, params, impact);
    std::ranges::transform(keys, keys.begin(), comparisonKey);
    keys.removeDuplicates();
    return keys;
}

QStringList differingMembers(const Impact& approved, const QJsonObject& reported) {
    QStringList differing;
    const auto compare = [&](const QString& member, const auto& expected, const auto& found) {
        if (expected && isGiven(reported[member]) && expected != found) {
            differing << member;
        }
    };
    compare("amount", approved.amount, Decimal::fromJson(reported["amount"]));
    compare("currency", approved.currency, reported["currency"].toString().toUpper());
    compare("target", approved.target, plainText(reported["target"]));
    compare("payee", approved.payee, plainText(reported["payee"]));
    if (approved.account) {
        compare("account", std::optional(accountKey(*approved.account)), accountKey(plainText(reported["account"])));
    }
    compare("records", approved.records, wire::decode<qint64>(reported["records"]));
    return differing;
}

} // namespace keyturn
