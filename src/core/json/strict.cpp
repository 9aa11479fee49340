#include "core/json/strict.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"

#include <QJsonArray>
#include <QStringDecoder>
#include <charconv>
#include <deque>
#include <map>
#include <nlohmann/json.hpp>

namespace keyturn {
namespace {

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

bool survivesAsDouble(double value, std::string_view text) {
    std::array<char, 32> shortest{};
    auto* end =
        std::to_chars(shortest.data(), shortest.data() + shortest.size(), value, std::chars_format::scientific).ptr;
    return std::abs(value) <= largestExactInteger &&
           significantDigits(text) == significantDigits({shortest.data(), end});
}

class StrictReader final : public nlohmann::json::json_sax_t {
public:
    explicit StrictReader(Origin origin)
        : m_limited(origin != Origin::Keyturn), m_quotesLongNumbers(origin == Origin::Service) {}

    Result<QJsonValue> result() const { return m_problem ? Result<QJsonValue>(*m_problem) : m_root; }

    bool null() override { return add(QJsonValue()); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addInteger(value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool number_float(number_float_t value, const string_t& text) override {
        return m_limited && !survivesAsDouble(value, text) ? addLongNumber(text) : add(value);
    }
    bool string(string_t& text) override { return add(decode(text)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(true); }
    bool start_array(std::size_t) override { return open(false); }

    bool key(string_t& text) override {
        Frame& frame = m_frames.back();
        frame.key = decode(text);
        frame.place = frame.members.lower_bound(frame.key);
        return frame.place == frame.members.end() || frame.place->first != frame.key ||
               refuse(Code::Malformed, "This key appears twice.");
    }

    bool end_object() override {
        QJsonObject object;
        for (const auto& [name, value] : m_frames.back().members) {
            object.insert(name, value);
        }
        m_frames.pop_back();
        return add(object);
    }

    bool end_array() override {
        const QJsonArray array = m_frames.back().entries;
        m_frames.pop_back();
        return add(array);
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow) {
            return refuseNumber();
        }
        // The library's message ends by quoting the input, which may be huge or secret.
        const QString message = QString::fromUtf8(error.what()).section("] ", 1).section("; last read", 0, 0);
        return refuse(Code::Malformed, "This is not JSON in UTF-8: " + message + '.');
    }

private:
    struct Frame {
        bool isObject = false;
        QString key;
        // Sorted here, because a QJsonObject moves its members on every insertion out of order.
        std::map<QString, QJsonValue> members;
        std::map<QString, QJsonValue>::iterator place;
        QJsonArray entries;
    };

    // QString::fromUtf8 would drop a U+FEFF at the start of a value.
    QString decode(const std::string& text) { return m_decoder.decode(text); }

    bool open(bool isObject) {
        const qsizetype deepest = m_limited ? limits::nesting : 3 * limits::nesting;
        if (std::ssize(m_frames) >= deepest) {
            return refuse(Code::Malformed, QString("Nesting is limited to %1 levels.").arg(deepest));
        }
        if (m_limited && ++m_containers > limits::containers) {
            m_frames.clear();
            return refuse(Code::Invalid,
                          QString("Lists and objects are limited to %1 in all.").arg(limits::containers));
        }
        m_frames.push_back({.isObject = isObject});
        return true;
    }

    bool addInteger(std::integral auto whole) {
        const auto value = static_cast<double>(whole);
        return m_limited && std::abs(value) > largestExactInteger ? addLongNumber(std::to_string(whole)) : add(value);
    }

    bool addLongNumber(const std::string& text) { return m_quotesLongNumbers ? add(decode(text)) : refuseNumber(); }

    bool add(const QJsonValue& value) {
        if (m_frames.empty()) {
            m_root = value;
            return true;
        }
        Frame& frame = m_frames.back();
        if (m_limited && std::ssize(frame.members) + frame.entries.size() >= limits::listEntries) {
            m_frames.pop_back();
            return refuse(Code::Invalid,
                          QString("A list or object is limited to %1 entries.").arg(limits::listEntries));
        }
        if (frame.isObject) {
            frame.members.emplace_hint(frame.place, frame.key, value);
        } else {
            frame.entries.append(value);
        }
        return true;
    }

    bool refuseNumber() {
        return refuse(Code::Malformed, "This number cannot be kept exactly as a JSON number. Send it as a string.");
    }

    bool refuse(Code code, const QString& detail) {
        QString pointer;
        for (const Frame& frame : m_frames) {
            pointer = frame.isObject ? childPointer(pointer, frame.key) : childPointer(pointer, frame.entries.size());
        }
        m_problem = Problem{code, detail, {{pointer, detail}}};
        return false;
    }

    bool m_limited;
    bool m_quotesLongNumbers;
    qsizetype m_containers = 0;
    QStringDecoder m_decoder{QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom};
    std::deque<Frame> m_frames;
    QJsonValue m_root;
    std::optional<Problem> m_problem;
};

} // namespace

Result<QJsonValue> parseJson(QByteArrayView text, Origin origin) {
    // The library would take a NUL for the end of the text and ignore the rest.
    if (text.contains('\0')) {
        return Problem{Code::Malformed, "The text holds NUL bytes, as UTF-16 does. Save it as UTF-8."};
    }
    StrictReader reader(origin);
    nlohmann::json::sax_parse(text.begin(), text.end(), &reader);
    return reader.result();
}

QJsonValue parseOwnJson(QByteArrayView text) {
    const auto json = parseJson(text, Origin::Keyturn);
    return json ? *json : QJsonValue();
}

} // namespace keyturn
