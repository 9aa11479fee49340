#include "core/expression/literals.h"
#include "core/expression/syntax.h"

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/limit_depth.hpp>

namespace keyturn::expression {
namespace {

constexpr qsizetype longestSource = 4096;
/// Of brackets and signs, which the parser counts twice. A chain of operators makes the tree deeper, but not the
/// parser.
constexpr std::size_t deepestNesting = 32;
constexpr int deepestTree = 128;

/// The operands that have been read so far. The grammar never goes back over anything that changes them.
class TreeBuilder {
public:
    explicit TreeBuilder(const QByteArray& source) : m_source(source) {}

    qsizetype offsetOf(const char* position) const { return position - m_source.constData(); }

    void push(Operation operation, qsizetype begin, qsizetype end, Value literal = {}) {
        const QString name =
            operation == Operation::Name ? QString::fromUtf8(m_source.mid(begin, end - begin)) : QString();
        m_nodes.push_back({.operation = operation,
                           .name = name,
                           .literal = std::move(literal),
                           .begin = begin,
                           .end = end,
                           .at = begin});
    }

    /// Makes the last `count` nodes the operands of a new one, whose own token is at `at`.
    Node& combine(Operation operation, std::size_t count, qsizetype at, qsizetype end) {
        Node node{.operation = operation, .begin = at, .end = end, .at = at};
        const auto first = m_nodes.end() - static_cast<std::ptrdiff_t>(count);
        for (auto operand = first; operand != m_nodes.end(); ++operand) {
            node.begin = std::min(node.begin, operand->begin);
            node.depth = std::max(node.depth, operand->depth + 1);
            node.operands.push_back(std::move(*operand));
        }
        if (node.depth > deepestTree) {
            throw SyntaxError{at, "This expression has too many parts. Split it into several."};
        }
        m_nodes.erase(first, m_nodes.end());
        return m_nodes.emplace_back(std::move(node));
    }

    /// For a member or a call: its name is among the last `count` nodes, at `nameIndex`.
    void combineNamed(Operation operation, std::size_t count, std::size_t nameIndex, qsizetype end) {
        const auto place = m_nodes.end() - static_cast<std::ptrdiff_t>(count - nameIndex);
        const Node name = std::move(*place);
        m_nodes.erase(place);
        combine(operation, count - 1, name.begin, end).name = name.name;
    }

    void openList() { m_listStarts.push_back(m_nodes.size()); }

    /// Gives the number of its entries.
    std::size_t closeList() {
        const std::size_t count = m_nodes.size() - m_listStarts.back();
        m_listStarts.pop_back();
        return count;
    }

    std::vector<Node>& nodes() { return m_nodes; }

private:
    const QByteArray& m_source;
    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_listStarts;
};

namespace grammar {

using namespace tao::pegtl;

enum class Fault { Value, Name, Parenthesis, Bracket, Brace, Colon, Quote, Operator, Division, Assignment, LoneBrace };

QString messageOf(Fault fault) {
    constexpr std::array messages{"Expected a value, such as params.amount or 25.00.",
                                  "Expected a name after the point.",
                                  "Expected ) or an operator.",
                                  "Expected ] or an operator.",
                                  "Expected } or an operator.",
                                  "Expected a colon or an operator.",
                                  "This text has no closing quotation mark on its line.",
                                  "Expected an operator, such as == or &&, or the end.",
                                  "There is no / and no %, since dividing would round. Multiply the other side.",
                                  "Write == to compare, && for and, and || for or.",
                                  "Write }} for a brace in the text."};
    return messages.at(static_cast<std::size_t>(fault));
}

template <Fault>
struct Fail : success {};
template <class Rule, Fault Otherwise>
struct Expect : sor<Rule, Fail<Otherwise>> {};

struct Gap : star<sor<space, seq<two<'/'>, until<eolf>>>> {};
template <char... Characters>
struct Sign : seq<Gap, string<Characters...>> {};

struct Exponent : seq<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>> {};
struct Fraction : seq<one<'.'>, plus<digit>> {};
struct NumberLiteral
    : sor<seq<istring<'0', 'x'>, plus<xdigit>>, seq<sor<seq<plus<digit>, opt<Fraction>>, Fraction>, opt<Exponent>>> {};

template <class Quote, class Character>
struct Quoted : seq<Quote, Expect<until<Quote, Character>, Fault::Quote>> {};
template <class Escape>
struct AnyQuoted
    : sor<Quoted<three<'"'>, sor<Escape, any>>, Quoted<three<'\''>, sor<Escape, any>>,
          Quoted<one<'"'>, sor<Escape, not_one<'\n', '\r'>>>, Quoted<one<'\''>, sor<Escape, not_one<'\n', '\r'>>>> {};
struct TextLiteral : sor<seq<one<'r', 'R'>, AnyQuoted<failure>>, AnyQuoted<seq<one<'\\'>, any>>> {};

struct Conditional;
struct Unary;
struct Operand : Expect<Conditional, Fault::Value> {};

template <char Bracket>
struct Opening : one<Bracket> {};
template <class Entry, char Closing, Fault Otherwise>
struct Entries : seq<sor<at<Sign<Closing>>, seq<Entry, star<Sign<','>, not_at<Sign<Closing>>, Entry>, opt<Sign<','>>>>,
                     Gap, Expect<one<Closing>, Otherwise>> {};

struct Name : identifier {};
struct Arguments : seq<Gap, Opening<'('>, Entries<Operand, ')', Fault::Parenthesis>> {};
struct FunctionCall : Arguments {};
struct MethodCall : Arguments {};
struct Member : success {};
struct ListLiteral : seq<Opening<'['>, Entries<Operand, ']', Fault::Bracket>> {};
struct MapEntry : seq<Operand, Gap, Expect<one<':'>, Fault::Colon>, Operand> {};
struct MapLiteral : seq<Opening<'{'>, Entries<MapEntry, '}', Fault::Brace>> {};
struct Parenthesised : seq<one<'('>, Operand, Gap, Expect<one<')'>, Fault::Parenthesis>> {};
struct Primary : sor<NumberLiteral, TextLiteral, ListLiteral, MapLiteral, Parenthesised, seq<Name, opt<FunctionCall>>> {
};

struct Index : seq<one<'['>, Operand, Gap, Expect<one<']'>, Fault::Bracket>> {};
struct Selection : seq<one<'.'>, Gap, Expect<Name, Fault::Name>, sor<MethodCall, Member>> {};
struct Postfix : seq<Primary, star<Gap, sor<Selection, Index>>> {};

/// An operator with the operand that follows it. `Count` includes the operand before it, if it has one.
template <Operation, std::size_t Count, class Operator, class Next>
struct Applied : seq<Operator, Gap, Expect<Next, Fault::Value>> {};
template <Operation Made, class Operator, class Next>
using Binary = Applied<Made, 2, Operator, Next>;

struct Unary
    : sor<Applied<Operation::Not, 1, one<'!'>, Unary>, Applied<Operation::Negate, 1, one<'-'>, Unary>, Postfix> {};
struct Product
    : seq<Unary,
          star<Gap, sor<Binary<Operation::Multiply, one<'*'>, Unary>, seq<at<one<'/', '%'>>, Fail<Fault::Division>>>>> {
};
struct Sum
    : seq<Product,
          star<Gap, sor<Binary<Operation::Add, one<'+'>, Product>, Binary<Operation::Subtract, one<'-'>, Product>>>> {};
struct Comparison
    : sor<Binary<Operation::Equal, two<'='>, Sum>, Binary<Operation::NotEqual, string<'!', '='>, Sum>,
          Binary<Operation::LessOrEqual, string<'<', '='>, Sum>,
          Binary<Operation::GreaterOrEqual, string<'>', '='>, Sum>, Binary<Operation::Less, one<'<'>, Sum>,
          Binary<Operation::Greater, one<'>'>, Sum>, Binary<Operation::In, keyword<'i', 'n'>, Sum>,
          seq<at<sor<one<'='>, keyword<'a', 'n', 'd'>, keyword<'o', 'r'>>>, Fail<Fault::Assignment>>> {};
struct Relation : seq<Sum, star<Gap, Comparison>> {};
struct Conjunction : seq<Relation, star<Gap, Binary<Operation::And, two<'&'>, Relation>>> {};
struct Disjunction : seq<Conjunction, star<Gap, Binary<Operation::Or, two<'|'>, Conjunction>>> {};
struct Branches
    : Applied<Operation::Conditional, 3,
              seq<one<'?'>, Gap, Expect<Disjunction, Fault::Value>, Gap, Expect<one<':'>, Fault::Colon>>, Conditional> {
};
struct Conditional : seq<Gap, Expect<Disjunction, Fault::Value>, opt<Gap, Branches>> {};

struct WholeExpression : seq<Operand, Gap, Expect<eof, Fault::Operator>> {};

struct PlainText : star<sor<two<'{'>, two<'}'>, not_one<'{', '}'>>> {};
struct Placeholder : seq<one<'{'>, Operand, Gap, Expect<one<'}'>, Fault::Brace>> {};
struct WholeTemplate : seq<PlainText, star<Placeholder, PlainText>, Expect<eof, Fault::LoneBrace>> {};

// What each rule adds to the tree.

struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
    std::string_view text;
};

Value literalOrThrow(const Result<Value, QString>& literal, Span span) {
    return literal ? *literal : throw SyntaxError{span.begin, literal.error()};
}

template <Fault Which>
void build(const Fail<Which>*, TreeBuilder&, Span span) {
    throw SyntaxError{span.begin, messageOf(Which)};
}
template <Operation Made, std::size_t Count, class Operator, class Next>
void build(const Applied<Made, Count, Operator, Next>*, TreeBuilder& tree, Span span) {
    tree.combine(Made, Count, span.begin, span.end);
}
template <char Bracket>
void build(const Opening<Bracket>*, TreeBuilder& tree, Span) {
    tree.openList();
}
void build(const NumberLiteral*, TreeBuilder& tree, Span span) {
    tree.push(Operation::Literal, span.begin, span.end, literalOrThrow(readNumberLiteral(span.text), span));
}
void build(const TextLiteral*, TreeBuilder& tree, Span span) {
    tree.push(Operation::Literal, span.begin, span.end, literalOrThrow(readTextLiteral(span.text), span));
}
void build(const PlainText*, TreeBuilder& tree, Span span) {
    tree.push(Operation::Literal, span.begin, span.end,
              QString::fromUtf8(span.text).replace("{{", "{").replace("}}", "}"));
}
void build(const Name*, TreeBuilder& tree, Span span) {
    tree.push(Operation::Name, span.begin, span.end);
}
void build(const Member*, TreeBuilder& tree, Span span) {
    tree.combineNamed(Operation::Select, 2, 1, span.end);
}
void build(const FunctionCall*, TreeBuilder& tree, Span span) {
    tree.combineNamed(Operation::Function, tree.closeList() + 1, 0, span.end);
}
void build(const MethodCall*, TreeBuilder& tree, Span span) {
    tree.combineNamed(Operation::Method, tree.closeList() + 2, 1, span.end);
}
void build(const ListLiteral*, TreeBuilder& tree, Span span) {
    tree.combine(Operation::List, tree.closeList(), span.begin, span.end);
}
void build(const MapLiteral*, TreeBuilder& tree, Span span) {
    tree.combine(Operation::Map, tree.closeList(), span.begin, span.end);
}
void build(const Index*, TreeBuilder& tree, Span span) {
    tree.combine(Operation::Index, 2, span.begin, span.end);
}
void build(const Parenthesised*, TreeBuilder& tree, Span span) {
    tree.nodes().back().begin = span.begin;
    tree.nodes().back().end = span.end;
}

template <class Rule>
concept Builds = requires(const Rule* rule, TreeBuilder& tree) { build(rule, tree, Span()); };

template <class Rule>
struct Action : nothing<Rule> {};
template <Builds Rule>
struct Action<Rule> {
    static void apply(const auto& input, TreeBuilder& tree) {
        build(static_cast<const Rule*>(nullptr), tree,
              {tree.offsetOf(input.begin()), tree.offsetOf(input.end()), input.string_view()});
    }
};
template <>
struct Action<Conditional> : limit_depth<2 * deepestNesting> {};
template <>
struct Action<Unary> : limit_depth<2 * deepestNesting> {};

} // namespace grammar

template <class Rule>
Result<std::vector<Node>, SyntaxError> parseAs(const QByteArray& source) {
    if (source.size() > longestSource) {
        return SyntaxError{0, QString("An expression or a template is limited to %1 bytes.").arg(longestSource)};
    }
    if (const qsizetype backspace = source.indexOf('\b'); backspace >= 0) {
        return SyntaxError{
            backspace,
            R"(Between double quotes, TOML has turned \b into a backspace. Put the expression between ''' and '''.)"};
    }
    TreeBuilder tree(source);
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(source.constData(),
                                                                    static_cast<std::size_t>(source.size()), "");
    try {
        tao::pegtl::parse<Rule, grammar::Action>(input, tree);
        return std::move(tree.nodes());
    } catch (const SyntaxError& error) {
        return error;
    } catch (const tao::pegtl::parse_error& error) {
        return SyntaxError{static_cast<qsizetype>(error.positions().front().byte),
                           QString("Nesting is limited to %1 levels.").arg(deepestNesting)};
    }
}

} // namespace

Result<Node, SyntaxError> parseExpression(const QByteArray& source) {
    auto nodes = parseAs<grammar::WholeExpression>(source);
    return nodes ? Result<Node, SyntaxError>(std::move(nodes->front())) : nodes.error();
}

Result<std::vector<Node>, SyntaxError> parseTemplate(const QByteArray& source) {
    return parseAs<grammar::WholeTemplate>(source);
}

} // namespace keyturn::expression
