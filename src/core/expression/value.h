#pragma once

#include "core/base/problem.h"
#include "core/base/time.h"
#include "core/money/decimal.h"

#include <QJsonValue>
#include <QMap>
#include <memory>
#include <variant>
#include <vector>

namespace keyturn::expression {

/// An expression has no value, such as when a fact is missing.
struct Unknown {
    QString reason;
};

/// What an expression evaluates to. It never changes, and is cheap to copy.
class Value {
public:
    /// In the order of `m_content`.
    enum class Type { Null, Bool, Number, Text, Timestamp, Duration, List, Map, Unknown };

    using List = std::vector<Value>;
    /// By `mapKey`, each with the key itself.
    using Map = QMap<QString, std::pair<Value, Value>>;

    Value() = default;
    Value(bool value) : m_content(value) {}
    Value(Decimal value) : m_content(value) {}
    Value(QString value) : m_content(std::move(value)) {}
    Value(const char*) = delete;
    Value(Instant value) : m_content(value) {}
    Value(keyturn::Duration value) : m_content(value) {}
    Value(List value) : m_content(std::make_shared<const List>(std::move(value))) {}
    Value(Map value);
    Value(Unknown value) : m_content(std::move(value)) {}

    /// JSON numbers become numbers, and so does text that the schema gives the format `decimal(p,s)`.
    static Value fromJson(const QJsonValue& json, const QJsonValue& schema = QJsonValue::Undefined);

    Type type() const { return static_cast<Type>(m_content.index()); }
    bool isUnknown() const { return type() == Type::Unknown; }
    bool is(bool wanted) const { return type() == Type::Bool && std::get<bool>(m_content) == wanted; }

    /// Null for a value of another type.
    template <class T>
    const T* as() const {
        if constexpr (std::is_same_v<T, List> || std::is_same_v<T, Map>) {
            const auto* shared = std::get_if<std::shared_ptr<const T>>(&m_content);
            return shared != nullptr ? shared->get() : nullptr;
        } else {
            return std::get_if<T>(&m_content);
        }
    }

    /// Equal for equal keys. None for a value that cannot be a key: only text, whole numbers and booleans can.
    std::optional<QString> mapKey() const;
    /// As a card shows it. Long lists and maps are cut short.
    QString toText() const;
    /// Fails if a part of it is unknown, or is a number that JSON would round.
    Result<QJsonValue, Unknown> toJson() const;

private:
    std::variant<std::monostate, bool, Decimal, QString, Instant, keyturn::Duration, std::shared_ptr<const List>,
                 std::shared_ptr<const Map>, Unknown>
        m_content;
};

/// With its article: "a number".
QString describe(Value::Type type);

/// Adds a member whose key is text.
void insert(Value::Map& map, const QString& key, Value value);

} // namespace keyturn::expression
