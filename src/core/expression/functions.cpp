#include "core/expression/functions.h"

#include "core/base/names.h"
#include "core/expression/literals.h"
#include "core/money/amounts_in_text.h"
#include "core/text/visible.h"

namespace keyturn::expression {
namespace {

using Type = Value::Type;
using List = Value::List;
using Map = Value::Map;

Unknown cannot(const QString& verb, const Value& left, const Value& right) {
    const bool mayBeADecimal =
        isOneOf(Type::Text, left.type(), right.type()) && isOneOf(Type::Number, left.type(), right.type());
    return {QString("Cannot %1 %2 and %3.").arg(verb, describe(left.type()), describe(right.type())) +
            (mayBeADecimal ? " Use decimal(text) or string(number)." : "")};
}

Value numberOrUnknown(std::optional<Decimal> number) {
    return number ? Value(*number) : Unknown{"The result has more than 18 digits."};
}

/// CEL's timestamps are those of the years 1 to 9999, and its durations are as long.
Value inRange(Instant instant) {
    using namespace std::chrono;
    return instant >= sys_days(1y / 1 / 1) && instant < sys_days(10000y / 1 / 1) ? Value(instant)
                                                                                 : Unknown{"The time is out of range."};
}

Value inRange(Duration duration) {
    return std::chrono::abs(duration) <= std::chrono::years(10000) ? Value(duration)
                                                                   : Unknown{"The duration is out of range."};
}

Value equals(const Value& left, const Value& right);

template <class Container>
Value allEqual(const Container& left, const Container& right, const auto& equalEntries) {
    Value result(std::size(left) == std::size(right));
    for (auto one = left.begin(), other = right.begin(); one != left.end() && !result.is(false); ++one, ++other) {
        const Value same = equalEntries(one, other);
        result = same.is(true) ? result : same;
    }
    return result;
}

/// None for values that have no order.
std::optional<std::weak_ordering> order(const Value& left, const Value& right) {
    switch (left.type() == right.type() ? left.type() : Type::Null) {
    case Type::Bool:
        return left.is(true) <=> right.is(true);
    case Type::Number:
        return *left.as<Decimal>() <=> *right.as<Decimal>();
    case Type::Text:
        // By code point, which is the order of UTF-8 and not that of UTF-16.
        return left.as<QString>()->toUtf8().compare(right.as<QString>()->toUtf8()) <=> 0;
    case Type::Timestamp:
        return *left.as<Instant>() <=> *right.as<Instant>();
    case Type::Duration:
        return *left.as<Duration>() <=> *right.as<Duration>();
    default:
        return std::nullopt;
    }
}

Value equals(const Value& left, const Value& right) {
    if (left.isUnknown() || right.isUnknown()) {
        return left.isUnknown() ? left : right;
    }
    if (isOneOf(Type::Null, left.type(), right.type())) {
        return left.type() == right.type();
    }
    // CEL calls 49 and "49" different, which would let `!=` pass on a fact that only has the wrong type.
    if (left.type() != right.type()) {
        return cannot("compare", left, right);
    }
    if (const auto* text = left.as<QString>()) {
        return *text == *right.as<QString>();
    }
    if (const auto* list = left.as<List>()) {
        return allEqual(*list, *right.as<List>(), [](auto one, auto other) { return equals(*one, *other); });
    }
    if (const auto* map = left.as<Map>()) {
        return allEqual(*map, *right.as<Map>(), [](auto one, auto other) {
            return one.key() == other.key() ? equals(one->second, other->second) : Value(false);
        });
    }
    return std::is_eq(order(left, right).value());
}

Value isIn(const Value& wanted, const Value& container) {
    if (const auto* map = container.as<Map>()) {
        const auto key = wanted.mapKey();
        return key && map->contains(*key);
    }
    if (container.type() != Type::List) {
        return Unknown{"in takes a list or a map, and not " + describe(container.type()) + '.'};
    }
    Value result(false);
    for (auto entry = container.as<List>()->begin(); entry != container.as<List>()->end() && !result.is(true);
         ++entry) {
        const Value same = equals(wanted, *entry);
        result = same.is(false) ? result : same;
    }
    return result;
}

Value add(const Value& left, const Value& right) {
    const std::pair types{left.type(), right.type()};
    if (types == std::pair{Type::Number, Type::Number}) {
        return numberOrUnknown(left.as<Decimal>()->plus(*right.as<Decimal>()));
    }
    if (types == std::pair{Type::Text, Type::Text}) {
        return *left.as<QString>() + *right.as<QString>();
    }
    if (types == std::pair{Type::List, Type::List}) {
        List both = *left.as<List>();
        both.insert(both.end(), right.as<List>()->begin(), right.as<List>()->end());
        return both;
    }
    if (types == std::pair{Type::Duration, Type::Timestamp}) {
        return add(right, left);
    }
    if (types == std::pair{Type::Timestamp, Type::Duration}) {
        return inRange(*left.as<Instant>() + *right.as<Duration>());
    }
    if (types == std::pair{Type::Duration, Type::Duration}) {
        return inRange(*left.as<Duration>() + *right.as<Duration>());
    }
    return cannot("add", left, right);
}

Value subtract(const Value& left, const Value& right) {
    if (left.type() == Type::Timestamp && right.type() == Type::Timestamp) {
        return inRange(*left.as<Instant>() - *right.as<Instant>());
    }
    if (left.type() == Type::Number && right.type() == Type::Number) {
        return add(left, right.as<Decimal>()->negated());
    }
    const bool isTime = isOneOf(left.type(), Type::Timestamp, Type::Duration) && right.type() == Type::Duration;
    return isTime ? add(left, -*right.as<Duration>()) : cannot("subtract", left, right);
}

Value compare(Operation operation, const Value& left, const Value& right) {
    const auto found = order(left, right);
    if (!found) {
        return cannot("compare", left, right);
    }
    if (std::is_eq(*found)) {
        return isOneOf(operation, Operation::LessOrEqual, Operation::GreaterOrEqual);
    }
    return std::is_lt(*found) == isOneOf(operation, Operation::Less, Operation::LessOrEqual);
}

Value findInText(Operation operation, const Value& left, const Value& right) {
    const auto* text = left.as<QString>();
    const auto* part = right.as<QString>();
    if (text == nullptr || part == nullptr) {
        return cannot("match", left, right);
    }
    if (operation == Operation::Matches) {
        const auto pattern = Pattern::compile(*part);
        return pattern ? Value(pattern->isFoundIn(*text)) : Unknown{pattern.error().detail};
    }
    if (operation == Operation::Contains) {
        return text->contains(*part);
    }
    return operation == Operation::StartsWith ? text->startsWith(*part) : text->endsWith(*part);
}

Value reduce(Operation operation, const List& list) {
    if (list.empty()) {
        return operation == Operation::Sum ? Value(Decimal())
                                           : Unknown{"An empty list has no smallest or largest entry."};
    }
    Value result = list.front();
    if (operation == Operation::Sum ? !isOneOf(result.type(), Type::Number, Type::Duration) : !order(result, result)) {
        return result.isUnknown() ? result : Unknown{"This list's entries are " + describe(result.type()) + '.'};
    }
    for (auto entry = list.begin() + 1; entry != list.end() && !result.isUnknown(); ++entry) {
        if (entry->type() != result.type()) {
            return entry->isUnknown() ? *entry
                                      : cannot(operation == Operation::Sum ? "add" : "compare", result, *entry);
        }
        if (operation == Operation::Sum) {
            result = add(result, *entry);
        } else if (compare(operation == Operation::Min ? Operation::Less : Operation::Greater, *entry, result)
                       .is(true)) {
            result = *entry;
        }
    }
    return result;
}

Value sizeOf(const Value& value) {
    if (const auto* text = value.as<QString>()) {
        return Decimal(characterCount(*text));
    }
    if (const auto* list = value.as<List>()) {
        return Decimal(std::ssize(*list));
    }
    return value.type() == Type::Map ? Value(Decimal(value.as<Map>()->size()))
                                     : Unknown{"There is no size of " + describe(value.type()) + '.'};
}

Value toText(const Value& value) {
    if (const auto* duration = value.as<Duration>()) {
        const Decimal seconds = Decimal(duration->count()).dividedByPowerOfTen(3).value();
        return seconds.withPlaces(seconds.places()).value().toString() + 's';
    }
    const bool hasText = !isOneOf(value.type(), Type::Null, Type::List, Type::Map);
    return hasText ? Value(value.toText()) : Unknown{"Cannot turn " + describe(value.type()) + " into text."};
}

Value toTimestamp(const Value& value) {
    constexpr qint64 latestSecond = 999'999'999'999;
    if (const auto* seconds = value.as<Decimal>(); seconds != nullptr && seconds->places() == 0) {
        return inRange(
            Instant(std::chrono::seconds(std::clamp(seconds->withPlaces(0)->units(), -latestSecond, latestSecond))));
    }
    const auto instant =
        value.type() == Type::Timestamp || value.type() == Type::Text ? parseInstant(value.toText()) : std::nullopt;
    return instant ? Value(*instant) : Unknown{"Expected a timestamp with an offset, such as 2026-03-31T09:30:00Z."};
}

Value toDuration(const Value& value) {
    const auto duration = value.type() == Type::Duration
                              ? *value.as<Duration>()
                              : readDuration(value.type() == Type::Text ? value.toText() : QString());
    return duration ? inRange(*duration)
                    : Unknown{"Expected a duration in h, m, s or ms, such as '90m'. Thirty days are '720h'."};
}

Value toDecimal(const Value& value) {
    const auto number =
        isOneOf(value.type(), Type::Number, Type::Text) ? Decimal::parse(value.toText().trimmed()) : std::nullopt;
    return number ? Value(*number) : Unknown{"Expected a number such as '1480.50', with a point and no grouping."};
}

} // namespace

Value applyUnary(Operation operation, const Value& operand) {
    switch (operation) {
    case Operation::Not:
        return operand.type() == Type::Bool
                   ? Value(operand.is(false))
                   : Unknown{"! takes true or false, and not " + describe(operand.type()) + '.'};
    case Operation::Negate:
        return operand.type() == Type::Number ? Value(operand.as<Decimal>()->negated())
                                              : Unknown{"- takes a number, and not " + describe(operand.type()) + '.'};
    case Operation::Size:
        return sizeOf(operand);
    case Operation::ToText:
        return toText(operand);
    case Operation::ToTimestamp:
        return toTimestamp(operand);
    case Operation::ToDuration:
        return toDuration(operand);
    case Operation::ToDecimal:
        return toDecimal(operand);
    case Operation::Amounts: {
        if (operand.type() != Type::Text) {
            return Unknown{"amounts takes text, and not " + describe(operand.type()) + '.'};
        }
        const QList<Decimal> amounts = amountsIn(*operand.as<QString>());
        return List(amounts.begin(), amounts.end());
    }
    default:
        return operand.type() == Type::List ? reduce(operation, *operand.as<List>())
                                            : Unknown{"Expected a list, and not " + describe(operand.type()) + '.'};
    }
}

Value applyBinary(Operation operation, const Value& left, const Value& right) {
    switch (operation) {
    case Operation::Add:
        return add(left, right);
    case Operation::Subtract:
        return subtract(left, right);
    case Operation::Multiply:
        return left.type() == Type::Number && right.type() == Type::Number
                   ? numberOrUnknown(left.as<Decimal>()->times(*right.as<Decimal>()))
                   : cannot("multiply", left, right);
    case Operation::Equal:
        return equals(left, right);
    case Operation::NotEqual: {
        const Value same = equals(left, right);
        return same.isUnknown() ? same : Value(same.is(false));
    }
    case Operation::In:
        return isIn(left, right);
    case Operation::Less:
    case Operation::LessOrEqual:
    case Operation::Greater:
    case Operation::GreaterOrEqual:
        return compare(operation, left, right);
    default:
        return findInText(operation, left, right);
    }
}

} // namespace keyturn::expression
