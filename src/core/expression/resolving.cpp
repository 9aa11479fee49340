#include "core/expression/resolving.h"

#include "core/expression/functions.h"
#include "core/json/canonical.h"
#include "core/schema/param_type.h"

#include <QJsonArray>
#include <QJsonObject>

namespace keyturn::expression {
namespace {

using Type = Value::Type;

/// What is known of a value before there is one.
struct Shape {
    std::optional<Type> type;
    QJsonValue schema = QJsonValue::Undefined;

    static Shape of(const QJsonValue& schema) {
        static const QMap<QString, Type> types{
            {"boolean", Type::Bool}, {"integer", Type::Number}, {"number", Type::Number},      {"string", Type::Text},
            {"array", Type::List},   {"object", Type::Map},     {"timestamp", Type::Timestamp}};
        const auto type = types.find(schema["type"].toString());
        if (isDecimalSchema(schema)) {
            return {type == types.end() ? std::nullopt : std::optional(Type::Number)};
        }
        return {type == types.end() ? std::nullopt : std::optional(*type), schema};
    }
};

struct Signature {
    const char* name;
    Operation operation;
    bool isMethod;
    /// With the receiver.
    std::size_t operands;
    std::optional<Type> result;
};

constexpr std::array signatures{
    Signature{"has", Operation::Has, false, 1, Type::Bool},
    Signature{"size", Operation::Size, false, 1, Type::Number},
    Signature{"size", Operation::Size, true, 1, Type::Number},
    Signature{"all", Operation::All, true, 3, Type::Bool},
    Signature{"exists", Operation::Exists, true, 3, Type::Bool},
    Signature{"exists_one", Operation::ExistsOne, true, 3, Type::Bool},
    Signature{"filter", Operation::Filter, true, 3, Type::List},
    Signature{"map", Operation::Transform, true, 3, Type::List},
    Signature{"map", Operation::Transform, true, 4, Type::List},
    Signature{"contains", Operation::Contains, true, 2, Type::Bool},
    Signature{"startsWith", Operation::StartsWith, true, 2, Type::Bool},
    Signature{"endsWith", Operation::EndsWith, true, 2, Type::Bool},
    Signature{"matches", Operation::Matches, true, 2, Type::Bool},
    Signature{"matches", Operation::Matches, false, 2, Type::Bool},
    Signature{"string", Operation::ToText, false, 1, Type::Text},
    Signature{"timestamp", Operation::ToTimestamp, false, 1, Type::Timestamp},
    Signature{"duration", Operation::ToDuration, false, 1, Type::Duration},
    Signature{"decimal", Operation::ToDecimal, false, 1, Type::Number},
    Signature{"amounts", Operation::Amounts, false, 1, Type::List},
    Signature{"sum", Operation::Sum, true, 1, std::nullopt},
    Signature{"min", Operation::Min, true, 1, std::nullopt},
    Signature{"max", Operation::Max, true, 1, std::nullopt},
};

/// A value of this type with which no operation fails for another reason than its type.
Value sampleOf(Type type) {
    const std::array<Value, 8> samples{Value(),   true,       Decimal(1),    QString("1"),
                                       Instant(), Duration(), Value::List(), Value::Map()};
    return samples.at(static_cast<std::size_t>(type));
}

class Resolver {
public:
    explicit Resolver(const Declarations& declarations) : m_declarations(declarations) {}

    Shape expect(Node& node, std::optional<Type> wanted) {
        Shape shape = visit(node);
        if (wanted && shape.type && shape.type != wanted) {
            throw SyntaxError{node.begin,
                              QString("Expected %1, and this is %2.").arg(describe(*wanted), describe(*shape.type))};
        }
        return shape;
    }

private:
    Shape visit(Node& node) {
        using enum Operation;
        switch (node.operation) {
        case Literal:
            return {node.literal.type()};
        case Name:
            return visitName(node);
        case Select:
            return memberOf(expect(node.operands[0], Type::Map), node.name, node.at);
        case Index:
            return visitIndex(node);
        case List:
        case Map:
            visitAll(node);
            return {node.operation == List ? Type::List : Type::Map};
        case Not:
        case And:
        case Or:
            visitAll(node, Type::Bool);
            return {Type::Bool};
        case Conditional: {
            expect(node.operands[0], Type::Bool);
            const auto type = visit(node.operands[1]).type;
            return {visit(node.operands[2]).type == type ? type : std::nullopt};
        }
        case Function:
        case Method:
            return visitCall(node);
        default:
            return visitOperator(node);
        }
    }

    std::vector<Shape> visitAll(Node& node, std::optional<Type> wanted = std::nullopt) {
        std::vector<Shape> shapes;
        for (Node& operand : node.operands) {
            shapes.push_back(expect(operand, wanted));
        }
        return shapes;
    }

    Shape visitName(Node& node) {
        if (isOneOf(node.name, "true", "false", "null")) {
            node.operation = Operation::Literal;
            node.literal = node.name == "null" ? Value() : Value(node.name == "true");
            return {node.literal.type()};
        }
        for (std::size_t index = m_locals.size(); index-- > 0;) {
            if (m_locals[index].first == node.name) {
                node.slot = namesOf(Variable()).size() + index;
                return m_locals[index].second;
            }
        }
        const auto variable = fromName<Variable>(node.name);
        if (!variable || !m_declarations.contains(*variable)) {
            QStringList known;
            std::ranges::transform(m_declarations.keys(), std::back_inserter(known), nameOf<Variable>);
            throw SyntaxError{node.at,
                              "There is no variable " + node.name + " here. There are: " + known.join(", ") + '.'};
        }
        node.slot = static_cast<std::size_t>(*variable);
        return Shape::of(m_declarations[*variable]);
    }

    /// A misspelt name would make a check unknown for every request.
    static Shape memberOf(const Shape& object, const QString& name, qsizetype at) {
        const QJsonValue member = memberSchema(object.schema, name);
        const QJsonValue listed = object.schema["properties"];
        if (member.isUndefined() && listed.isObject() && object.schema["patternProperties"].isUndefined()) {
            const QStringList names = listed.toObject().keys();
            throw SyntaxError{at, "There is no \"" + name + "\" here." +
                                      (names.isEmpty() ? QString() : " There is: " + names.join(", ") + '.')};
        }
        return Shape::of(member);
    }

    static Shape entryOf(const Shape& list) {
        return list.schema["items"].isObject() ? Shape::of(list.schema["items"]) : Shape();
    }

    Shape visitIndex(Node& node) {
        const Shape container = visit(node.operands[0]);
        if (container.type && !isOneOf(*container.type, Type::List, Type::Map)) {
            throw SyntaxError{node.at,
                              "Expected a list or a map before [, and this is " + describe(*container.type) + '.'};
        }
        const Node& key = node.operands[1];
        expect(node.operands[1], container.type == Type::List ? std::optional(Type::Number) : std::nullopt);
        const auto* name = key.literal.as<QString>();
        return name != nullptr ? memberOf(container, *name, key.at) : entryOf(container);
    }

    /// A misspelt choice would make `!=` true for every request.
    static void checkChoices(const Shape& param, const Node& other) {
        const QJsonValue choices = param.schema["enum"];
        if (other.operation == Operation::List) {
            for (const Node& entry : other.operands) {
                checkChoices(param, entry);
            }
        } else if (const auto* text = other.literal.as<QString>();
                   text != nullptr && choices.isArray() && !choices.toArray().contains(*text)) {
            throw SyntaxError{other.begin,
                              "The schema does not allow this value. It allows: " + plainText(choices).left(300) + '.'};
        }
    }

    /// Where the operands' types are known, trying the operator on samples says whether it takes them.
    Shape visitOperator(Node& node) {
        using enum Operation;
        const std::vector<Shape> shapes = visitAll(node);
        if (isOneOf(node.operation, Equal, NotEqual, In)) {
            checkChoices(shapes.front(), node.operands.back());
        }
        const bool isArithmetic = isOneOf(node.operation, Negate, Add, Subtract, Multiply);
        const auto left = shapes.front().type;
        const auto right = shapes.back().type;
        if (!left || !right) {
            return {isArithmetic ? std::nullopt : std::optional(Type::Bool)};
        }
        if (isOneOf(node.operation, Equal, NotEqual) && left != right && !isOneOf(Type::Null, *left, *right)) {
            throw SyntaxError{node.at, QString("One side is %1 and the other is %2, so they are never equal.")
                                           .arg(describe(*left), describe(*right))};
        }
        const Value result = node.operation == Negate ? applyUnary(Negate, sampleOf(*left))
                                                      : applyBinary(node.operation, sampleOf(*left), sampleOf(*right));
        if (result.isUnknown()) {
            throw SyntaxError{node.at, result.as<Unknown>()->reason};
        }
        return {result.type()};
    }

    static const Signature& signatureOf(const Node& node) {
        const bool isMethod = node.operation == Operation::Method;
        QStringList names;
        for (const Signature& signature : signatures) {
            if (node.name == signature.name && isMethod == signature.isMethod &&
                node.operands.size() == signature.operands) {
                return signature;
            }
            names << signature.name;
        }
        names.removeDuplicates();
        const auto* known = std::ranges::find(signatures, node.name, &Signature::name);
        if (known == signatures.end()) {
            throw SyntaxError{node.at, "There is no function " + node.name + ". There are: " + names.join(", ") + '.'};
        }
        const QStringList arguments = known->operands == 3
                                          ? QStringList{"x", "…"}
                                          : QStringList(qsizetype(known->operands) - qsizetype{known->isMethod}, "…");
        throw SyntaxError{
            node.at,
            QString("Write it as %1%2(%3).").arg(known->isMethod ? "value." : "", node.name, arguments.join(", "))};
    }

    Shape visitCall(Node& node) {
        using enum Operation;
        const Signature& signature = signatureOf(node);
        node.operation = signature.operation;
        if (isOneOf(node.operation, All, Exists, ExistsOne, Filter, Transform)) {
            return visitMacro(node, signature);
        }
        if (node.operation == Has && node.operands[0].operation != Select) {
            throw SyntaxError{node.operands[0].begin,
                              "has takes a member, as in has(facts.customer). For a key, write 'key' in a map."};
        }
        const bool takesText = isOneOf(node.operation, Contains, StartsWith, EndsWith, Matches, Amounts);
        const bool takesList = isOneOf(node.operation, Sum, Min, Max);
        visitAll(node, takesText || takesList ? std::optional(takesText ? Type::Text : Type::List) : std::nullopt);
        const Node& last = node.operands.back();
        if (last.operation == Literal && node.operation == Matches) {
            const auto pattern = Pattern::compile(last.literal.toText());
            node.pattern = pattern ? *pattern : throw SyntaxError{last.begin, pattern.error().detail};
        } else if (last.operation == Literal && node.operands.size() == 1) {
            if (const Value result = applyUnary(node.operation, last.literal); result.isUnknown()) {
                throw SyntaxError{last.begin, result.as<Unknown>()->reason};
            }
        }
        return {signature.result};
    }

    Shape visitMacro(Node& node, const Signature& signature) {
        const Shape range = visit(node.operands[0]);
        Node& local = node.operands[1];
        if (range.type && !isOneOf(*range.type, Type::List, Type::Map)) {
            throw SyntaxError{node.at,
                              node.name + " takes a list or a map, and this is " + describe(*range.type) + '.'};
        }
        if (local.operation != Operation::Name || isOneOf(local.name, "true", "false", "null")) {
            throw SyntaxError{local.begin, "Expected a name for each entry, as in list." + node.name + "(x, x > 0)."};
        }
        local.slot = namesOf(Variable()).size() + m_locals.size();
        m_locals.emplace_back(local.name, entryOf(range));
        for (std::size_t index = 2; index < node.operands.size(); ++index) {
            const bool isResult = node.operation == Operation::Transform && index + 1 == node.operands.size();
            expect(node.operands[index], isResult ? std::nullopt : std::optional(Type::Bool));
        }
        m_locals.pop_back();
        return {signature.result,
                node.operation == Operation::Filter && range.type == Type::List ? range.schema : QJsonValue::Undefined};
    }

    const Declarations& m_declarations;
    std::vector<std::pair<QString, Shape>> m_locals;
};

} // namespace

std::optional<SyntaxError> resolve(Node& root, const Declarations& declarations, std::optional<Value::Type> wanted) {
    try {
        Resolver(declarations).expect(root, wanted);
        return std::nullopt;
    } catch (const SyntaxError& error) {
        return error;
    }
}

} // namespace keyturn::expression
