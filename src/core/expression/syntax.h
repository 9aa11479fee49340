#pragma once

#include "core/base/problem.h"
#include "core/expression/value.h"
#include "core/text/pattern.h"

namespace keyturn::expression {

enum class Operation {
    Literal,
    List,
    /// Its operands are keys and values in turn.
    Map,
    /// A variable, or the name that a macro gives each entry.
    Name,
    Select,
    Index,
    Not,
    Negate,
    Add,
    Subtract,
    Multiply,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    And,
    Or,
    Conditional,
    /// The parser gives these two for every call. A method's first operand is its receiver.
    Function,
    Method,
    // Resolving turns a call into one of the rest.
    Has,
    All,
    Exists,
    ExistsOne,
    Filter,
    Transform,
    Size,
    Contains,
    StartsWith,
    EndsWith,
    Matches,
    ToText,
    ToTimestamp,
    ToDuration,
    ToDecimal,
    Amounts,
    Sum,
    Min,
    Max,
};

struct Node {
    Operation operation = Operation::Literal;
    /// Of a variable, a member or a function.
    QString name;
    Value literal;
    std::vector<Node> operands;
    /// Where it stands in the source, in bytes of UTF-8. `at` is its own token: the operator, or the name.
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype at = 0;
    int depth = 1;
    /// For a name: the index of the variable, or after those, of the macro that it belongs to.
    std::size_t slot = 0;
    /// For `matches`, where the pattern is a literal.
    std::optional<Pattern> pattern;
};

struct SyntaxError {
    /// In bytes of UTF-8.
    qsizetype at = 0;
    QString message;
};

Result<Node, SyntaxError> parseExpression(const QByteArray& source);
/// Text with `{expression}` in it. Gives literals and expressions in turn, and begins and ends with a literal.
Result<std::vector<Node>, SyntaxError> parseTemplate(const QByteArray& source);

} // namespace keyturn::expression
