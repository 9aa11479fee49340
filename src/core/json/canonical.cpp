#include "core/json/canonical.h"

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
    static constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    static constexpr std::string_view letters = "\"\\bfnrt";
    const auto isPlain = [](char byte) {
        return static_cast<unsigned char>(byte) >= 0x20 && byte != '"' && byte != '\\';
    };
    const QByteArray bytes = text.toUtf8();
    out += '"';
    for (const char* next = bytes.begin(); next != bytes.end();) {
        const char* special = std::find_if_not(next, bytes.end(), isPlain);
        out.append(next, static_cast<std::size_t>(special - next));
        if (special == bytes.end()) {
            break;
        }
        const auto index = escaped.find(*special);
        out += index != std::string_view::npos ? std::string{'\\', letters[index]}
                                               : "\\u00" + QByteArray(1, *special).toHex().toStdString();
        next = special + 1;
    }
    out += '"';
}

void appendCanonical(std::string& out, const QJsonValue& value) {
    constexpr qint64 largestExact = qint64{1} << 53;
    if (value.isString()) {
        appendCanonicalString(out, value.toString());
    } else if (value.isObject()) {
        appendObject(out, value.toObject());
    } else if (value.isArray()) {
        const char* separator = "";
        out += '[';
        for (const auto& entry : value.toArray()) {
            out += std::exchange(separator, ",");
            appendCanonical(out, entry);
        }
        out += ']';
    } else if (value.isDouble()) {
        const qint64 whole = value.toInteger(largestExact);
        out += whole > -largestExact && whole < largestExact ? std::to_string(whole)
                                                             : numberText(value.toDouble()).toStdString();
    } else if (value.isBool()) {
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
