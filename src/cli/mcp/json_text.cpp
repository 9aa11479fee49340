#include "cli/mcp/json_text.h"

#include "core/base/names.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QHash>

namespace keyturn::mcp {
namespace {

constexpr qsizetype abridgedBytes = 8000;

/// The size of the text if the string never ends.
qsizetype closingQuote(const QByteArray& json, qsizetype opening) {
    for (qsizetype quote = json.indexOf('"', opening + 1); quote >= 0; quote = json.indexOf('"', quote + 1)) {
        qsizetype backslashes = 0;
        while (json[quote - 1 - backslashes] == '\\') {
            ++backslashes;
        }
        if (backslashes % 2 == 0) {
            return quote;
        }
    }
    return json.size();
}

/// Neither inside an escape nor inside a character.
qsizetype cutWithin(const QByteArray& json, qsizetype opening, qsizetype closing) {
    const auto continuesCharacter = [&](qsizetype at) { return (static_cast<unsigned char>(json[at]) & 0xc0) == 0x80; };
    qsizetype at = opening + 1;
    while (at < closing && (at - opening < abridgedBytes || continuesCharacter(at))) {
        const bool isEscape = json[at] == '\\' && at + 1 < closing;
        at += isEscape ? (json[at + 1] == 'u' ? 6 : 2) : 1;
    }
    return std::min(at, closing);
}

/// `large` numbers the literals beyond 2^53 in the order in which they were met.
QByteArray approximated(const QByteArray& literal, QHash<QByteArray, qsizetype>& large) {
    constexpr qint64 largestExact = (qint64{1} << 53) - 1;
    constexpr qsizetype exactDigits = 15;
    if (literal.size() <= exactDigits && !literal.contains('e') && !literal.contains('E')) {
        return literal;
    }
    const auto rounded = parseJson(literal, Origin::Keyturn);
    if (!rounded || parseJson(literal)) {
        return literal;
    }
    if (std::abs(rounded->toDouble()) <= static_cast<double>(largestExact)) {
        return canonicalJson(*rounded);
    }
    const qsizetype index = large.value(literal, large.size());
    large.insert(literal, index);
    return (literal.startsWith('-') ? "-" : "") + QByteArray::number(largestExact - index);
}

} // namespace

QByteArray verbatimObject(const QByteArray& json, QByteArrayView name) {
    int depth = 0;
    qsizetype start = -1;
    bool followsName = false;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char character = json[at];
        if (character == '"') {
            const qsizetype opening = std::exchange(at, closingQuote(json, at));
            followsName = QByteArrayView(json).sliced(opening + 1, at - opening - 1) == name;
        } else if (isOneOf(character, '{', '[')) {
            start = ++depth == 2 && character == '{' && followsName ? at : start;
        } else if (isOneOf(character, '}', ']') && --depth == 1 && start >= 0) {
            return json.sliced(start, at + 1 - start);
        }
    }
    return {};
}

QByteArray withStringsAbridged(const QByteArray& json) {
    QByteArray abridged;
    qsizetype copied = 0;
    for (qsizetype opening = json.indexOf('"'); opening >= 0;) {
        const qsizetype closing = closingQuote(json, opening);
        if (closing - opening > abridgedBytes) {
            abridged += QByteArrayView(json).first(cutWithin(json, opening, closing)).sliced(copied);
            copied = closing;
        }
        opening = json.indexOf('"', closing + 1);
    }
    return copied == 0 ? json : abridged + json.sliced(copied);
}

QByteArray withNumbersApproximated(const QByteArray& json) {
    const auto isInNumber = [](char character) { return QByteArrayView("0123456789+-.eE").contains(character); };
    QHash<QByteArray, qsizetype> large;
    QByteArray result;
    for (qsizetype at = 0; at < json.size();) {
        const qsizetype start = at;
        if (isInNumber(json[at])) {
            at = std::find_if_not(json.begin() + at, json.end(), isInNumber) - json.begin();
            result += approximated(json.sliced(start, at - start), large);
        } else {
            at = json[at] == '"' ? std::min(closingQuote(json, at) + 1, json.size()) : at + 1;
            result += QByteArrayView(json).sliced(start, at - start);
        }
    }
    return result;
}

} // namespace keyturn::mcp
