#pragma once

#include "core/base/names.h"
#include "core/base/problem.h"
#include "core/expression/value.h"

#include <functional>

/// A subset of CEL in which every number is an exact decimal. docs/checks.md describes it.
namespace keyturn::expression {

enum class Variable {
    Params,
    Facts,
    Impact,
    Context,
    Agent,
    Now,
    Evidence,
    Changes,
    Reads,
    // Only for calls to a REST service.
    Answer,
    Record,
    Key,
    Reference,
    Id,
};

constexpr auto namesOf(Variable) {
    return std::array{"params",  "facts", "impact", "context", "agent", "now",       "evidence",
                      "changes", "reads", "answer", "record",  "key",   "reference", "id"};
}

/// The variables that an expression may use, each with its JSON Schema.
using Declarations = QMap<Variable, QJsonValue>;

/// The variables' values for one request, and the steps that all of its expressions have left.
class Environment {
public:
    /// `load` is called once for each variable that is used.
    explicit Environment(std::function<Value(Variable)> load) : m_load(std::move(load)) {}

    const Value& operator[](Variable variable);
    /// False once there are none left.
    bool takeSteps(qsizetype count) { return (m_stepsLeft -= count) >= 0; }

private:
    std::function<Value(Variable)> m_load;
    std::array<std::optional<Value>, namesOf(Variable()).size()> m_values;
    qsizetype m_stepsLeft = 2'000'000;
};

struct CompileError {
    /// In characters from the start of the source.
    qsizetype offset = 0;
    QString message;
};

struct Compiled;

class Expression {
public:
    /// Refuses what is not in the language, what the declarations lack, and what cannot have the `wanted` type.
    static Result<Expression, CompileError> compile(const QString& source, const Declarations& declarations,
                                                    std::optional<Value::Type> wanted = std::nullopt);

    QString source() const;
    Value evaluate(Environment& environment) const;
    /// The parts of it that a reader would want the values of, each as it is written: `params.amount`, `size(changes)`.
    /// An `all` that is false is followed by the entries for which it is false.
    QList<std::pair<QString, Value>> operands(Environment& environment) const;
    /// The parameters that it reads by name.
    QStringList paramNames() const;
    /// All names that stand after a point in it, such as `lines` and `price` in `params.lines[0].price`.
    QStringList memberNames() const;
    bool uses(Variable variable) const;

private:
    explicit Expression(std::shared_ptr<const Compiled> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const Compiled> m_compiled;
};

/// Text with `{expression}` in it.
class Template {
public:
    struct Filled {
        QString text;
        /// What stands in the text for the expressions, in order.
        QStringList values;
    };

    static Result<Template, CompileError> compile(const QString& source, const Declarations& declarations);

    /// None if one of its expressions is unknown.
    std::optional<Filled> fill(Environment& environment) const;
    /// Its own text and the values of its expressions in turn. It begins and ends with text.
    QList<Value> parts(Environment& environment) const;
    bool uses(Variable variable) const;

private:
    explicit Template(std::shared_ptr<const Compiled> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace keyturn::expression
