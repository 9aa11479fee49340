#include "cli/mcp/http_headers.h"

#include "core/json/canonical.h"

#include <QRegularExpression>

namespace keyturn::mcp {
namespace {

QByteArray headerValue(const QString& text) {
    static const QRegularExpression plain(R"(\A(?!=\?base64\?)[!-~]([ -~]*[!-~])?\z)");
    return plain.match(text).hasMatch() ? text.toLatin1() : QByteArray("=?base64?" + text.toUtf8().toBase64() + "?=");
}

void addMarkedArguments(Headers& headers, const QJsonValue& schema, const QJsonValue& value) {
    if (value.isObject()) {
        for (const QString& name : schema["properties"].toObject().keys()) {
            addMarkedArguments(headers, schema["properties"][name], value[name]);
        }
    } else if (const QString name = schema["x-mcp-header"].toString();
               isHeaderName(name) && (value.isString() || value.isDouble() || value.isBool())) {
        headers["Mcp-Param-" + name.toLatin1()] = headerValue(plainText(value));
    }
}

} // namespace

Headers mirroredHeaders(const QString& method, const QJsonObject& params, const QJsonValue& inputSchema) {
    Headers headers{{"Mcp-Method", method.toUtf8()}};
    if (method == "tools/call" || method == "prompts/get" || method == "resources/read") {
        headers["Mcp-Name"] = headerValue(params[method == "resources/read" ? "uri" : "name"].toString());
    }
    addMarkedArguments(headers, inputSchema, params["arguments"]);
    return headers;
}

bool isHeaderName(const QString& name) {
    static const QRegularExpression token(R"(\A[\w!#$%&'*+.^`|~-]+\z)");
    return token.match(name).hasMatch();
}

} // namespace keyturn::mcp
