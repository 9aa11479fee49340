#include "core/json/canonical.h"

#include "core/crypto/digest.h"

#include <QJsonArray>
#include <QJsonObject>

#include <charconv>

namespace keyturn {
namespace {

void writeString(QByteArray& out, const QString& text) {
    static constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    static constexpr std::string_view letters = "\"\\bfnrt";
    out += '"';
    for (const char byte : text.toUtf8()) {
        if (static_cast<unsigned char>(byte) >= 0x20 && byte != '"' && byte != '\\') {
            out += byte;
        } else if (const auto index = escaped.find(byte); index != std::string_view::npos) {
            out.append('\\').append(letters[index]);
        } else {
            out += "\\u00" + QByteArray(1, byte).toHex();
        }
    }
    out += '"';
}

/// As ECMAScript prints it: the shortest digits, with an exponent only below 1e-6 and from 1e21.
void writeNumber(QByteArray& out, double number) {
    std::array<char, 32> buffer{};
    const char* end = std::to_chars(buffer.begin(), buffer.end(), std::abs(number), std::chars_format::scientific).ptr;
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
}

void writeValue(QByteArray& out, const QJsonValue& value) {
    const char* separator = "";
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        QStringList keys = object.keys();
        keys.sort();
        out += '{';
        for (const QString& key : keys) {
            out += std::exchange(separator, ",");
            writeString(out, key);
            out += ':';
            writeValue(out, object.value(key));
        }
        out += '}';
    } else if (value.isArray()) {
        out += '[';
        for (const auto& entry : value.toArray()) {
            out += std::exchange(separator, ",");
            writeValue(out, entry);
        }
        out += ']';
    } else if (value.isString()) {
        writeString(out, value.toString());
    } else if (value.isDouble()) {
        writeNumber(out, value.toDouble());
    } else if (value.isBool()) {
        out += value.toBool() ? "true" : "false";
    } else {
        out += "null";
    }
}

} // namespace

QByteArray canonicalJson(const QJsonValue& value) {
    QByteArray out;
    writeValue(out, value);
    return out;
}

QString digestOf(const QJsonValue& value) {
    return sha256Hex(canonicalJson(value));
}

QString plainText(const QJsonValue& value) {
    return value.isString() ? value.toString() : QString::fromUtf8(canonicalJson(value));
}

} // namespace keyturn
