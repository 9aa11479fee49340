#include "core/policy/toml_table.h"
#include <QJsonDocument>

#include <sstream>

namespace keyturn {

QStringList TomlTable::keys() const {
    QStringList names;
    for (const auto& [key, value] : *m_table) {
        names << QString::fromStdString(std::string(key.str()));
    }
    return names;
}

QJsonObject TomlTable::json() const {
    std::ostringstream text;
    text << toml::json_formatter(*m_table);
    return QJsonDocument::fromJson(QByteArray::fromStdString(text.str())).object();
}

void TomlTable::fail(const QString& key, const QString& message) {
    const toml::node* node = m_table->get(key.toStdString());
    m_errors->push_back({node != nullptr ? static_cast<int>(node->source().begin.line) : line(), pathOf(key), message});
}

void TomlTable::require(const QStringList& names) {
    for (const QString& key : names) {
        if (!has(key)) {
            fail(key, "This key is required.");
        }
    }
}

void TomlTable::refuseOtherKeys() {
    m_known.removeDuplicates();
    for (const QString& key : keys()) {
        if (!m_known.contains(key)) {
            fail(key, "Unknown key. The keys here are: " + m_known.join(", ") + '.');
        }
    }
}

std::optional<QString> TomlTable::text(const QString& key) {
    return read<QString>(key, "text in quotes", [](const QJsonValue& value) {
        const QString trimmed = value.toString().trimmed();
        return trimmed.isEmpty() ? std::nullopt : std::optional(trimmed);
    });
}

std::optional<QStringList> TomlTable::texts(const QString& key) {
    return read<QStringList>(key, R"(a list of texts, such as ["a", "b"])", wire::decode<QStringList>);
}

std::optional<bool> TomlTable::flag(const QString& key) {
    return read<bool>(key, "true or false, without quotes", wire::decode<bool>);
}

std::optional<qint64> TomlTable::count(const QString& key) {
    return read<qint64>(key, "a whole number, without quotes", [](const QJsonValue& value) {
        return value.toInteger(-1) < 0 ? std::nullopt : std::optional(value.toInteger());
    });
}

std::optional<Duration> TomlTable::duration(const QString& key) {
    return read<Duration>(key, R"(a duration such as "30s", "15m", "24h" or "5d")",
                          [](const QJsonValue& value) { return parseDuration(value.toString()); });
}

std::optional<Decimal> TomlTable::decimal(const QString& key) {
    return read<Decimal>(key, R"(a number such as "1480.50", with a point and no grouping)", Decimal::fromJson);
}

std::optional<Thresholds> TomlTable::thresholds(const QString& key) {
    auto amounts = table(key);
    if (!amounts) {
        return std::nullopt;
    }
    Thresholds limits;
    for (const QString& code : amounts->keys()) {
        const auto places = currencyPlaces(code.toUpper());
        const auto amount = amounts->decimal(code);
        if (!places || limits.contains(code.toUpper())) {
            amounts->fail(code, places ? "This currency is listed twice." : "This is not an ISO 4217 currency.");
        } else if (amount) {
            // Counted as written: "1.000" for euros is more likely a thousand than one.
            const bool hasTooManyPlaces = amount->toString().section('.', 1).size() > std::max(*places, 2);
            const auto exact = amount->withPlaces(*places);
            if (!exact || hasTooManyPlaces || *amount < Decimal()) {
                amounts->fail(code, QString("Expected zero or more, with at most %1 decimal places.").arg(*places));
            }
            limits.insert(code.toUpper(), exact.value_or(*amount));
        }
    }
    return limits;
}

std::optional<QJsonArray> TomlTable::values(const QString& key) {
    return read<QJsonArray>(key, "a list of texts, numbers or booleans", [](const QJsonValue& value) {
        const QJsonArray list = value.toArray();
        return value.isArray() && !list.contains(QJsonValue()) ? std::optional(list) : std::nullopt;
    });
}

std::optional<TomlTable> TomlTable::table(const QString& key) {
    const toml::node* node = take(key);
    if (node != nullptr && node->is_table()) {
        return TomlTable(*node->as_table(), pathOf(key), *m_errors);
    }
    if (node != nullptr) {
        fail(key, "Expected a table, such as { key = value }.");
    }
    return std::nullopt;
}

std::vector<TomlTable> TomlTable::tables(const QString& key) {
    const toml::node* node = take(key);
    std::vector<TomlTable> list;
    if (node != nullptr && node->is_array_of_tables()) {
        for (const toml::node& entry : *node->as_array()) {
            list.emplace_back(*entry.as_table(), pathOf(key), *m_errors);
        }
    } else if (node != nullptr && jsonOf(*node) != QJsonArray()) {
        fail(key, "Expected a list of tables, each under [[" + pathOf(key) + "]].");
    }
    return list;
}

const toml::node* TomlTable::take(const QString& key) {
    m_known << key;
    return m_table->get(key.toStdString());
}

QString TomlTable::pathOf(const QString& key) const {
    return m_path.isEmpty() ? key : m_path + '.' + key;
}

QJsonValue TomlTable::jsonOf(const toml::node& node) {
    if (const auto* list = node.as_array()) {
        QJsonArray array;
        for (const toml::node& entry : *list) {
            array.append(jsonOf(entry));
        }
        return array;
    }
    if (const auto* string = node.as_string()) {
        return QString::fromStdString(string->get());
    }
    if (const auto* integer = node.as_integer()) {
        return static_cast<qint64>(integer->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return number->get();
    }
    return node.is_boolean() ? QJsonValue(node.as_boolean()->get()) : QJsonValue();
}

LineFindings readToml(const QByteArray& text, const std::function<void(TomlTable&)>& read) {
    if (text.contains('\0')) {
        return {{1, {}, "The file holds NUL bytes, as UTF-16 does. Save it as UTF-8."}};
    }
    toml::table document;
    try {
        document = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        return {{static_cast<int>(error.source().begin.line), {}, error.what()}};
    }
    LineFindings errors;
    TomlTable root(document, {}, errors);
    read(root);
    std::ranges::stable_sort(errors, {}, &LineFinding::line);
    return errors;
}

} // namespace keyturn
