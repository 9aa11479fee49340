#include "core/expression/evaluation.h"

#include "core/expression/functions.h"

namespace keyturn::expression {
namespace {

class Evaluator {
public:
    Evaluator(const QByteArray& source, Environment& environment) : m_source(source), m_environment(environment) {}

    Value evaluate(const Node& node) {
        using enum Operation;
        if (!m_environment.takeSteps(1)) {
            return outOfSteps();
        }
        switch (node.operation) {
        case Literal:
            return node.literal;
        case Name:
            return node.slot < firstLocal ? m_environment[static_cast<Variable>(node.slot)]
                                          : m_locals.at(node.slot - firstLocal);
        case List:
        case Map:
            return build(node);
        case Select:
            return lookUp(node, evaluate(node.operands[0]), node.name);
        case Has:
            return has(node.operands[0]);
        case And:
        case Or:
            return combine(node);
        case Conditional: {
            const Value condition = truthOf(node.operands[0]);
            return condition.isUnknown() ? condition : evaluate(node.operands[condition.is(true) ? 1 : 2]);
        }
        case All:
        case Exists:
        case ExistsOne:
        case Filter:
        case Transform:
            return iterate(node);
        default:
            return apply(node);
        }
    }

private:
    static constexpr std::size_t firstLocal = namesOf(Variable()).size();

    static Unknown outOfSteps() { return {"The checks of this request take too many steps."}; }

    Unknown about(const Node& node, const QString& what) const { return {sourceOf(node, m_source) + what}; }

    /// Reading or building a long text or list takes its share of the steps.
    bool takeStepsFor(const Value& value) {
        constexpr qsizetype charactersAStep = 16;
        if (const auto* text = value.as<QString>()) {
            return m_environment.takeSteps(text->size() / charactersAStep);
        }
        const auto take = [this](const Value& entry) { return m_environment.takeSteps(1) && takeStepsFor(entry); };
        if (const auto* list = value.as<Value::List>()) {
            return std::ranges::all_of(*list, take);
        }
        const auto* map = value.as<Value::Map>();
        return map == nullptr ||
               std::all_of(map->begin(), map->end(), [&](const auto& entry) { return take(entry.second); });
    }

    Value truthOf(const Node& node) {
        const Value value = evaluate(node);
        return value.isUnknown() || value.type() == Value::Type::Bool
                   ? value
                   : about(node, " is " + describe(value.type()) + ", and not true or false.");
    }

    Value build(const Node& node) {
        Value::List entries;
        for (const Node& operand : node.operands) {
            if (entries.emplace_back(evaluate(operand)).isUnknown()) {
                return entries.back();
            }
            // A list may hold one large value many times, and whatever reads the list must pay for each.
            if (!takeStepsFor(entries.back())) {
                return outOfSteps();
            }
        }
        if (node.operation == Operation::List) {
            return entries;
        }
        Value::Map map;
        for (std::size_t index = 0; index < entries.size(); index += 2) {
            const auto key = entries[index].mapKey();
            if (!key || map.contains(*key)) {
                return about(node.operands[index], key ? " is in the map twice." : " cannot be a key.");
            }
            map.insert(*key, {entries[index], entries[index + 1]});
        }
        return map;
    }

    Value lookUp(const Node& node, const Value& container, const Value& key) const {
        if (const auto* map = container.as<Value::Map>()) {
            const auto mapKey = key.mapKey();
            if (const auto entry = mapKey ? map->find(*mapKey) : map->end(); entry != map->end()) {
                return entry->second;
            }
        }
        const auto* list = container.as<Value::List>();
        const auto index = key.type() == Value::Type::Number ? key.as<Decimal>()->withPlaces(0) : std::nullopt;
        if (list != nullptr && index && index->units() >= 0 && index->units() < std::ssize(*list)) {
            return (*list)[static_cast<std::size_t>(index->units())];
        }
        return container.isUnknown() ? container : about(node, " is missing.");
    }

    Value has(const Node& member) {
        const Value container = evaluate(member.operands[0]);
        if (const auto* map = container.as<Value::Map>()) {
            return map->contains(member.name);
        }
        return container.isUnknown()
                   ? container
                   : about(member.operands[0], " is " + describe(container.type()) + ", which has no members.");
    }

    /// Either side can decide it, also when the other one is unknown.
    Value combine(const Node& node) {
        const bool decisive = node.operation == Operation::Or;
        Value left = truthOf(node.operands[0]);
        if (left.is(decisive)) {
            return left;
        }
        const Value right = truthOf(node.operands[1]);
        return right.is(decisive) || !left.isUnknown() ? right : left;
    }

    Value iterate(const Node& node) {
        Value range = evaluate(node.operands[0]);
        if (const auto* map = range.as<Value::Map>()) {
            Value::List keys;
            std::transform(map->begin(), map->end(), std::back_inserter(keys),
                           [](const auto& entry) { return entry.first; });
            range = m_environment.takeSteps(std::ssize(keys)) ? Value(std::move(keys)) : outOfSteps();
        }
        if (range.type() != Value::Type::List) {
            return range.isUnknown() ? range
                                     : about(node.operands[0], " is " + describe(range.type()) + ", and not a list.");
        }
        m_locals.emplace_back();
        Value result = isOneOf(node.operation, Operation::All, Operation::Exists)
                           ? quantify(node, *range.as<Value::List>())
                           : collect(node, *range.as<Value::List>());
        m_locals.pop_back();
        return result;
    }

    Value quantify(const Node& node, const Value::List& entries) {
        const bool decisive = node.operation == Operation::Exists;
        Value result(!decisive);
        for (const Value& entry : entries) {
            m_locals.back() = entry;
            Value found = truthOf(node.operands[2]);
            if (found.is(decisive) || !m_environment.takeSteps(0)) {
                return found.is(decisive) ? found : outOfSteps();
            }
            result = found.isUnknown() && !result.isUnknown() ? found : result;
        }
        return result;
    }

    Value collect(const Node& node, const Value::List& entries) {
        const bool transforms = node.operation == Operation::Transform;
        Value::List kept;
        for (const Value& entry : entries) {
            m_locals.back() = entry;
            Value keeps = transforms && node.operands.size() == 3 ? Value(true) : truthOf(node.operands[2]);
            if (keeps.isUnknown()) {
                return keeps;
            }
            if (keeps.is(true) && kept.emplace_back(transforms ? evaluate(node.operands.back()) : entry).isUnknown()) {
                return kept.back();
            }
        }
        return node.operation == Operation::ExistsOne ? Value(kept.size() == 1) : Value(std::move(kept));
    }

    Value apply(const Node& node) {
        const bool isCheap = node.operation == Operation::Index || node.operation == Operation::Size;
        std::array<Value, 2> operands;
        for (std::size_t index = 0; index < node.operands.size(); ++index) {
            Value& operand = operands.at(index) = evaluate(node.operands[index]);
            if (operand.isUnknown()) {
                return operand;
            }
            const bool isLookedInto =
                isCheap || (node.operation == Operation::In && index == 1 && operand.type() == Value::Type::Map);
            if ((!isLookedInto || operand.type() == Value::Type::Text) && !takeStepsFor(operand)) {
                return outOfSteps();
            }
        }
        if (!m_environment.takeSteps(extraSteps(node, operands[0]))) {
            return outOfSteps();
        }
        if (node.operation == Operation::Index) {
            return lookUp(node, operands[0], operands[1]);
        }
        if (const auto* text = operands[0].as<QString>(); text != nullptr && node.pattern) {
            return node.pattern->isFoundIn(*text);
        }
        const Value result = node.operands.size() == 1 ? applyUnary(node.operation, operands[0])
                                                       : applyBinary(node.operation, operands[0], operands[1]);
        return result.isUnknown() ? about(node, ": " + result.as<Unknown>()->reason) : result;
    }

    /// For the functions that take much longer than a step.
    static qsizetype extraSteps(const Node& node, const Value& first) {
        const auto* text = first.as<QString>();
        if (node.operation == Operation::Matches && !node.pattern) {
            return 2000;
        }
        if (node.operation == Operation::Amounts && text != nullptr) {
            return 20 + text->size();
        }
        return isOneOf(node.operation, Operation::ToTimestamp, Operation::ToDuration, Operation::ToDecimal) ? 10 : 0;
    }

    const QByteArray& m_source;
    Environment& m_environment;
    std::vector<Value> m_locals;
};

} // namespace

Value evaluateNode(const Node& node, const QByteArray& source, Environment& environment) {
    return Evaluator(source, environment).evaluate(node);
}

QString sourceOf(const Node& node, const QByteArray& source) {
    return QString::fromUtf8(source.mid(node.begin, node.end - node.begin)).simplified();
}

} // namespace keyturn::expression
