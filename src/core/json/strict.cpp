#include "core/json/strict.h"

#include "core/json/text_check.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace keyturn {
namespace {

constexpr QByteArrayView byteOrderMark = "\xef\xbb\xbf";

/// Qt would keep other text than ASCII as UTF-8. It then drops a U+FEFF at the start of a string, and sorts keys in
/// another order than that in which it looks for them. What comes as an escape, it keeps as it does a QString.
void appendAsAscii(QByteArray& out, QByteArrayView json) {
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    for (const char* next = json.begin(); next != json.end();) {
        const char* other = std::find_if_not(next, json.end(), isAscii);
        out += QByteArrayView(next, other);
        next = std::find_if(other, json.end(), isAscii);
        for (const QString units = decoder(QByteArrayView(other, next)); const QChar unit : units) {
            out.append("\\u").append(QByteArray::number(0x10000 + unit.unicode(), 16).sliced(1));
        }
    }
}

} // namespace

// One pass checks the text, and Qt then builds the value. That takes a quarter of the time of building it member by
// member.
Result<QJsonValue> parseJson(QByteArrayView text, Origin origin) {
    if (text.contains('\0')) {
        return Problem{Code::Malformed, "The text holds NUL bytes, as UTF-16 does. Save it as UTF-8."};
    }
    text = text.sliced(text.startsWith(byteOrderMark) ? byteOrderMark.size() : 0);
    const auto longNumbers = checkJsonText(text, origin);
    if (!longNumbers) {
        return longNumbers.error();
    }
    // In a list, since Qt reads no other value by itself.
    QByteArray list;
    list.reserve(text.size() + 2);
    list += '[';
    const char* next = text.begin();
    for (const QByteArrayView number : *longNumbers) {
        appendAsAscii(list, {std::exchange(next, number.end()), number.begin()});
        list.append('"').append(number).append('"');
    }
    appendAsAscii(list, {next, text.end()});
    const QJsonDocument document = QJsonDocument::fromJson(list += ']');
    if (!document.isArray()) {
        return Problem{Code::Malformed, "This holds a number that is out of range."};
    }
    return document[0];
}

QJsonValue parseOwnJson(QByteArrayView text) {
    const auto json = parseJson(text, Origin::Keyturn);
    return json ? *json : QJsonValue();
}

} // namespace keyturn
