#include "core/json/canonical.h"

#include "core/base/ascii.h"
#include "core/crypto/digest.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVarLengthArray>
#include <charconv>

namespace keyturn {
namespace {

/// As ECMAScript prints it: the shortest digits, with an exponent only below 1e-6 and from 1e21.
QByteArray numberText(double number) {
    QByteArray out;
    std::array<char, 32> buffer{};
    const char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(number), std::chars_format::scientific)
            .ptr;
    const QByteArrayList parts = QByteArray(buffer.data(), end - buffer.data()).split('e');
    const QByteArray digits = QByteArray(parts[0]).replace(".", "");
    const int exponent = parts[1].toInt();
    if (number < 0) {
        out += '-';
    }
    if (exponent < -6 || exponent >= 21) {
        out += parts[0] + (exponent < 0 ? "e" : "e+") + QByteArray::number(exponent);
    } else if (exponent < 0) {
        out += "0." + QByteArray(-exponent - 1, '0') + digits;
    } else if (digits.size() <= exponent + 1) {
        out += digits.leftJustified(exponent + 1, '0');
    } else {
        out += digits.left(exponent + 1) + '.' + digits.mid(exponent + 1);
    }
    return out;
}

bool needsEscape(char16_t unit) {
    return (int{unit < 0x20} | int{unit == '"'} | int{unit == '\\'}) != 0;
}

void appendEscaped(std::string& out, const QByteArray& bytes) {
    static constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    static constexpr std::string_view letters = "\"\\bfnrt";
    for (const char* next = bytes.begin(); next != bytes.end();) {
        const char* special =
            std::find_if(next, bytes.end(), [](char byte) { return needsEscape(static_cast<unsigned char>(byte)); });
        out.append(next, static_cast<std::size_t>(special - next));
        if (special == bytes.end()) {
            break;
        }
        const auto index = escaped.find(*special);
        out += index != std::string_view::npos ? std::string{'\\', letters[index]}
                                               : "\\u00" + QByteArray(1, *special).toHex().toStdString();
        next = special + 1;
    }
}

void appendObject(std::string& out, const QJsonObject& object) {
    QVarLengthArray<std::pair<QString, QJsonValue>, 16> members;
    for (auto member = object.begin(); member != object.end(); ++member) {
        members.emplace_back(member.key(), member.value());
    }
    // Qt's own order is by UTF-16 in some versions and by UTF-8 in others.
    if (const auto name = &std::pair<QString, QJsonValue>::first; !std::ranges::is_sorted(members, {}, name)) {
        std::ranges::sort(members, {}, name);
    }
    const char* separator = "";
    out += '{';
    for (const auto& [name, value] : members) {
        out += std::exchange(separator, ",");
        appendCanonicalString(out, name);
        out += ':';
        appendCanonical(out, value);
    }
    out += '}';
}

} // namespace

void appendCanonicalString(std::string& out, QStringView text) {
    const std::size_t start = out.size() + 1;
    out.append(static_cast<std::size_t>(text.size()) + 2, '"');
    const qsizetype copied = copyAscii(text, out.data() + start, [](char16_t unit) { return needsEscape(unit); });
    if (copied < text.size()) {
        out.resize(start + static_cast<std::size_t>(copied));
        appendEscaped(out, text.sliced(copied).toUtf8());
        out += '"';
    }
}

void appendCanonical(std::string& out, const QJsonValue& value) {
    const QJsonValue::Type type = value.type();
    if (type == QJsonValue::String) {
        appendCanonicalString(out, value.toString());
    } else if (type == QJsonValue::Object) {
        appendObject(out, value.toObject());
    } else if (type == QJsonValue::Array) {
        const char* separator = "";
        out += '[';
        for (const auto& entry : value.toArray()) {
            out += std::exchange(separator, ",");
            appendCanonical(out, entry);
        }
        out += ']';
    } else if (type == QJsonValue::Double) {
        constexpr qint64 largestExact = qint64{1} << 53;
        const qint64 whole = value.toInteger(largestExact);
        out += whole > -largestExact && whole < largestExact ? std::to_string(whole)
                                                             : numberText(value.toDouble()).toStdString();
    } else if (type == QJsonValue::Bool) {
        out += value.toBool() ? "true" : "false";
    } else {
        out += "null";
    }
}

QByteArray canonicalJson(const QJsonValue& value) {
    std::string out;
    appendCanonical(out, value);
    return QByteArray::fromStdString(out);
}

QString digestOf(const QJsonValue& value) {
    return sha256Hex(canonicalJson(value));
}

QString plainText(const QJsonValue& value) {
    return value.isString() ? value.toString() : QString::fromUtf8(canonicalJson(value));
}

} // namespace keyturn
