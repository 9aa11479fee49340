#include "core/json/text_check.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>
#include <charconv>

namespace keyturn {

namespace {

using ParseError = boost::json::error_code;
using Part = boost::json::string_view;

constexpr double largestExactInteger = 9007199254740991.0;

/// The digits of a number without sign, point, exponent and outer zeros.
std::string significantDigits(std::string_view number) {
    std::string digits;
    std::ranges::copy_if(number.substr(0, number.find_first_of("eE")), std::back_inserter(digits),
                         [](char character) { return character >= '0' && character <= '9'; });
    digits.erase(0, digits.find_first_not_of('0'));
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits;
}

bool survivesAsDouble(std::string_view text) {
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    std::array<char, 32> shortest{};
    auto* end =
        std::to_chars(shortest.data(), shortest.data() + shortest.size(), value, std::chars_format::scientific).ptr;
    return std::abs(value) <= largestExactInteger &&
           significantDigits(text) == significantDigits({shortest.data(), end});
}

// NOLINTBEGIN(readability-identifier-naming): Boost.JSON names a handler's members.
class TextChecker {
public:
    static constexpr std::size_t max_object_size = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t max_array_size = max_object_size;
    static constexpr std::size_t max_key_size = max_object_size;
    static constexpr std::size_t max_string_size = max_object_size;

    explicit TextChecker(Origin origin) : m_origin(origin) {
        m_frames.reserve(8);
        m_keys.reserve(32);
    }

    std::optional<Problem> problem;
    QList<QByteArrayView> longNumbers;

    static bool on_document_begin(ParseError&) { return true; }
    static bool on_document_end(ParseError&) { return true; }
    static bool on_string_part(Part, std::size_t, ParseError&) { return true; }
    static bool on_number_part(Part, ParseError&) { return true; }
    static bool on_comment_part(Part, ParseError&) { return true; }
    static bool on_comment(Part, ParseError&) { return true; }

    bool on_null(ParseError& error) { return countValue(error); }
    bool on_bool(bool, ParseError& error) { return countValue(error); }
    bool on_string(Part, std::size_t, ParseError& error) { return countValue(error); }
    bool on_int64(std::int64_t value, Part text, ParseError& error) {
        return checkNumber(std::abs(static_cast<double>(value)) <= largestExactInteger, text, error);
    }
    bool on_uint64(std::uint64_t, Part text, ParseError& error) { return checkNumber(false, text, error); }
    bool on_double(double, Part text, ParseError& error) {
        return checkNumber(!isLimited() || survivesAsDouble(text), text, error);
    }

    bool on_array_begin(ParseError& error) { return open(false, error); }
    bool on_object_begin(ParseError& error) { return open(true, error); }

    bool on_key_part(Part part, std::size_t, ParseError&) {
        if (!m_isInKey) {
            m_keys.emplace_back();
        }
        m_isInKey = true;
        m_keys.back().append(part);
        return true;
    }

    bool on_key(Part part, std::size_t length, ParseError& error) {
        on_key_part(part, length, error);
        m_isInKey = false;
        m_frames.back().presentKey = m_keys.size() - 1;
        return true;
    }

    bool on_array_end(std::size_t, ParseError& error) {
        m_frames.pop_back();
        return countValue(error);
    }

    bool on_object_end(std::size_t count, ParseError& error) {
        const auto keys = m_keys.end() - static_cast<std::ptrdiff_t>(count);
        std::sort(keys, m_keys.end());
        if (const auto twice = std::adjacent_find(keys, m_keys.end()); twice != m_keys.end()) {
            m_frames.back().presentKey = static_cast<std::size_t>(twice - m_keys.begin());
            return refuse(Code::Malformed, "This key appears twice.", error);
        }
        m_keys.erase(keys, m_keys.end());
        return on_array_end(count, error);
    }

    bool refuseNumber(ParseError& error) {
        return refuse(Code::Malformed, "This number cannot be kept exactly as a JSON number. Send it as a string.",
                      error);
    }

    /// The pointer is that of the list or object with the fault, since the last key may belong to a sound member.
    void refuseSyntax(const QString& fault, ParseError& error) {
        if (!m_frames.empty()) {
            m_frames.pop_back();
        }
        refuse(Code::Malformed, "This is not JSON in UTF-8: " + fault + '.', error);
    }

    bool refuse(Code code, const QString& detail, ParseError& error) {
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
        QString pointer;
        for (const Frame& frame : m_frames) {
            pointer = frame.isObject
                          ? childPointer(pointer, frame.presentKey ? decoder(m_keys[*frame.presentKey]) : QString())
                          : childPointer(pointer, frame.count);
        }
        problem = Problem{code, detail, {{pointer, detail}}};
        error = boost::json::error::syntax;
        return false;
    }

private:
    struct Frame {
        bool isObject = false;
        qsizetype count = 0;
        /// Its place in `m_keys`.
        std::optional<std::size_t> presentKey;
    };

    bool isLimited() const { return m_origin != Origin::Keyturn; }

    bool open(bool isObject, ParseError& error) {
        const qsizetype deepest = isLimited() ? limits::nesting : 3 * limits::nesting;
        if (std::ssize(m_frames) >= deepest) {
            return refuse(Code::Malformed, QString("Nesting is limited to %1 levels.").arg(deepest), error);
        }
        if (isLimited() && ++m_containers > limits::containers) {
            m_frames.clear();
            return refuse(Code::Invalid, QString("Lists and objects are limited to %1 in all.").arg(limits::containers),
                          error);
        }
        m_frames.push_back({.isObject = isObject});
        return true;
    }

    bool checkNumber(bool isExact, Part text, ParseError& error) {
        if (!isExact && m_origin == Origin::Outside) {
            return refuseNumber(error);
        }
        if (!isExact && m_origin == Origin::Service) {
            longNumbers.emplace_back(text.data(), static_cast<qsizetype>(text.size()));
        }
        return countValue(error);
    }

    bool countValue(ParseError& error) {
        if (m_frames.empty() || ++m_frames.back().count <= limits::listEntries || !isLimited()) {
            return true;
        }
        m_frames.pop_back();
        return refuse(Code::Invalid, QString("A list or object is limited to %1 entries.").arg(limits::listEntries),
                      error);
    }

    Origin m_origin;
    qsizetype m_containers = 0;
    std::vector<Frame> m_frames;
    /// Of all the objects that are open.
    std::vector<std::string> m_keys;
    bool m_isInKey = false;
};
// NOLINTEND(readability-identifier-naming)

/// It quotes one character at most, since the text may be huge or secret.
QString describeFault(const ParseError& fault, QByteArrayView text, qsizetype place) {
    using boost::json::error;
    if (fault == error::incomplete) {
        return text.trimmed().isEmpty() ? "it is empty" : "it ends too early";
    }
    const QByteArrayView before = text.first(place);
    const QString where = QString(" at line %1, column %2")
                              .arg(before.count('\n') + 1)
                              .arg(QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1);
    const auto found = static_cast<unsigned char>(place < text.size() ? text[place] : '\0');
    if (fault == error::extra_data) {
        return "more follows its end" + where;
    }
    static const QRegularExpression firstOfPair(R"(\\u[dD][89abAB]\w\w\\?\z)");
    if (QString::fromLatin1(before.last(std::min<qsizetype>(place, 7))).contains(firstOfPair)) {
        return "a \\u escape lacks the second half of its pair" + where;
    }
    if (fault != error::syntax) {
        return "a \\u escape is wrong" + where;
    }
    if (before.endsWith('\\')) {
        return R"(a backslash is not written as \\)" + where;
    }
    if (found >= 0x80) {
        return "there is broken UTF-8, or a character outside a string," + where;
    }
    return (found < ' ' ? QString("a line break or control character is not escaped")
                        : QString("'%1' is not expected").arg(QChar(found))) +
           where;
}

} // namespace

Result<QList<QByteArrayView>> checkJsonText(QByteArrayView text, Origin origin) {
    boost::json::parse_options options;
    // The checker has its own limit, and a better message.
    options.max_depth = 4 * limits::nesting;
    boost::json::basic_parser<TextChecker> parser(options, origin);
    TextChecker& checker = parser.handler();
    ParseError error;
    const auto taken =
        static_cast<qsizetype>(parser.write_some(false, text.data(), static_cast<std::size_t>(text.size()), error));
    if (!error && taken < text.size()) {
        error = boost::json::error::extra_data;
    }
    if (error == boost::json::error::exponent_overflow) {
        checker.refuseNumber(error);
    } else if (error && !checker.problem) {
        checker.refuseSyntax(describeFault(error, text, taken), error);
    }
    return checker.problem ? Result<QList<QByteArrayView>>(*checker.problem) : checker.longNumbers;
}

} // namespace keyturn
