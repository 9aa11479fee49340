#include "core/expression/expression.h"

#include "core/expression/evaluation.h"
#include "core/expression/resolving.h"

namespace keyturn::expression {

struct Compiled {
    QByteArray source;
    /// One for an expression.
    std::vector<Node> nodes;
};

namespace {

CompileError errorIn(const QByteArray& source, const SyntaxError& error) {
    const QChar found = (QString::fromUtf8(source.mid(error.at)) + ' ').front();
    const QString name = QString::number(found.unicode(), 16).toUpper().rightJustified(4, '0');
    return {QString::fromUtf8(source.left(error.at)).size(),
            error.message + (found.unicode() < 0x80 ? QString() : " This is the character U+" + name + '.')};
}

void forEachNode(const Node& node, const std::function<void(const Node&)>& visit) {
    visit(node);
    for (const Node& operand : node.operands) {
        forEachNode(operand, visit);
    }
}

bool isVariable(const Node& node, Variable variable) {
    return node.operation == Operation::Name && node.slot == static_cast<std::size_t>(variable);
}

bool usesVariable(const Compiled& compiled, Variable variable) {
    bool isUsed = false;
    for (const Node& root : compiled.nodes) {
        forEachNode(root, [&](const Node& node) { isUsed = isUsed || isVariable(node, variable); });
    }
    return isUsed;
}

bool isConstant(const Node& node) {
    return node.operation != Operation::Name && std::ranges::all_of(node.operands, isConstant);
}

/// Looks through the logic and the comparisons to what they compare.
void collectOperands(const Node& node, std::vector<const Node*>& found) {
    using enum Operation;
    if (isOneOf(node.operation, Not, And, Or, Conditional, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual,
                In, Contains, StartsWith, EndsWith, Matches)) {
        for (const Node& operand : node.operands) {
            collectOperands(operand, found);
        }
    } else if (!isConstant(node)) {
        found.push_back(&node);
    }
}

/// `list.all(x, condition)` as `list.filter(x, !condition)`.
Node failingEntriesOf(Node all) {
    all.operation = Operation::Filter;
    all.operands[2] = Node{.operation = Operation::Not, .operands = {all.operands[2]}};
    return all;
}

} // namespace

const Value& Environment::operator[](Variable variable) {
    std::optional<Value>& value = m_values.at(static_cast<std::size_t>(variable));
    return value ? *value : value.emplace(m_load(variable));
}

Result<Expression, CompileError> Expression::compile(const QString& source, const Declarations& declarations,
                                                     std::optional<Value::Type> wanted) {
    const QByteArray bytes = source.toUtf8();
    auto root = parseExpression(bytes);
    if (const auto error = root ? resolve(*root, declarations, wanted) : root.error()) {
        return errorIn(bytes, *error);
    }
    return Expression(std::make_shared<const Compiled>(Compiled{bytes, {std::move(*root)}}));
}

QString Expression::source() const {
    return QString::fromUtf8(m_compiled->source);
}

Value Expression::evaluate(Environment& environment) const {
    return evaluateNode(m_compiled->nodes.front(), m_compiled->source, environment);
}

QList<std::pair<QString, Value>> Expression::operands(Environment& environment) const {
    std::vector<const Node*> nodes;
    collectOperands(m_compiled->nodes.front(), nodes);
    QList<std::pair<QString, Value>> found;
    for (const Node* node : nodes) {
        const QString text = sourceOf(*node, m_compiled->source);
        if (std::ranges::count(found, text, &std::pair<QString, Value>::first) == 0) {
            found.emplace_back(text, evaluateNode(*node, m_compiled->source, environment));
            if (node->operation == Operation::All && found.last().second.is(false)) {
                found.emplace_back(sourceOf(node->operands[0], m_compiled->source) + " ✗",
                                   evaluateNode(failingEntriesOf(*node), m_compiled->source, environment));
            }
        }
    }
    return found;
}

QStringList Expression::paramNames() const {
    QStringList names;
    forEachNode(m_compiled->nodes.front(), [&](const Node& node) {
        if (isOneOf(node.operation, Operation::Select, Operation::Index) &&
            isVariable(node.operands[0], Variable::Params)) {
            names << (node.operation == Operation::Select ? node.name : node.operands[1].literal.toText());
        }
    });
    names.removeDuplicates();
    return names;
}

QStringList Expression::memberNames() const {
    QStringList names;
    forEachNode(m_compiled->nodes.front(), [&](const Node& node) {
        if (node.operation == Operation::Select) {
            names << node.name;
        }
    });
    return names;
}

bool Expression::uses(Variable variable) const {
    return usesVariable(*m_compiled, variable);
}

Result<Template, CompileError> Template::compile(const QString& source, const Declarations& declarations) {
    const QByteArray bytes = source.toUtf8();
    auto nodes = parseTemplate(bytes);
    if (!nodes) {
        return errorIn(bytes, nodes.error());
    }
    for (Node& node : *nodes) {
        if (const auto error = resolve(node, declarations, std::nullopt)) {
            return errorIn(bytes, *error);
        }
    }
    return Template(std::make_shared<const Compiled>(Compiled{bytes, std::move(*nodes)}));
}

QList<Value> Template::parts(Environment& environment) const {
    QList<Value> values;
    for (const Node& node : m_compiled->nodes) {
        values << evaluateNode(node, m_compiled->source, environment);
    }
    return values;
}

bool Template::uses(Variable variable) const {
    return usesVariable(*m_compiled, variable);
}

std::optional<Template::Filled> Template::fill(Environment& environment) const {
    constexpr qsizetype longestValue = 300;
    Filled filled;
    bool isExpression = false;
    for (const Value& value : parts(environment)) {
        if (value.isUnknown()) {
            return std::nullopt;
        }
        QString text = value.toText();
        if (isExpression) {
            text = text.size() > longestValue ? text.left(longestValue) + "…" : text;
            filled.values << text;
        }
        filled.text += text;
        isExpression = !isExpression;
    }
    return filled;
}

} // namespace keyturn::expression
