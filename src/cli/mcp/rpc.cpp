#include "cli/mcp/rpc.h"

#include "cli/mcp/json_text.h"
#include "core/json/canonical.h"
#include "core/text/visible.h"

#include <QJsonDocument>
#include <QTextStream>

namespace keyturn::mcp {
namespace {

QByteArray withMemberText(const QJsonObject& object, QByteArrayView name, const QByteArray& json) {
    QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
    return text.append(object.isEmpty() ? "\"" : ",\"").append(name).append("\":").append(json).append('}');
}

} // namespace

Params Params::of(const QJsonObject& members, const QByteArray& line) {
    QByteArray arguments = verbatimObject(verbatimObject(line, "params"), "arguments");
    // A name on the way to it may be spelt with escapes.
    if (arguments.isEmpty() && members["arguments"].isObject()) {
        arguments = QJsonDocument(members["arguments"].toObject()).toJson(QJsonDocument::Compact);
    }
    // In JSON a carriage return is only white space, but many servers end a line there. What follows it would reach
    // them as a request of its own, which no policy has seen.
    return {members, arguments.replace('\r', ' ')};
}

QByteArray Params::toJson() const {
    if (arguments.isEmpty()) {
        return QJsonDocument(members).toJson(QJsonDocument::Compact);
    }
    QJsonObject others = members;
    others.remove("arguments");
    return withMemberText(others, "arguments", arguments);
}

QString RpcResponse::text() const {
    if (error) {
        return (*error)["message"].toString();
    }
    QStringList parts;
    for (const QJsonValue block : result[result.contains("contents") ? "contents" : "content"].toArray()) {
        const QString kind = block["mimeType"].toString(block["type"].toString());
        parts << block["text"].toString(block["resource"]["text"].toString('[' + kind + ']'));
    }
    return parts.isEmpty() && result.contains("structuredContent") ? plainText(result["structuredContent"])
                                                                   : parts.join('\n');
}

RpcResponse rpcError(RpcCode code, const QString& message, const QJsonValue& data) {
    QJsonObject error{{"code", static_cast<int>(code)}, {"message", message}};
    error.insert("data", data);
    return {.error = error};
}

RpcResponse toolError(const QString& text) {
    return {{{"content", QJsonArray{textBlock(text)}}, {"isError", true}}};
}

QJsonObject textBlock(const QString& text) {
    return {{"type", "text"}, {"text", text}};
}

QJsonObject gatewayInfo() {
    return {{"name", "keyturn"}, {"title", "Keyturn gateway"}, {"version", KEYTURN_VERSION}};
}

QJsonObject withPrefix(QJsonObject tool, const QString& prefix) {
    tool["name"] = prefix + tool["name"].toString();
    return tool;
}

QByteArray rpcLine(QJsonObject message) {
    message["jsonrpc"] = "2.0";
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray rpcLine(QJsonObject message, QByteArrayView name, const QByteArray& json) {
    message["jsonrpc"] = "2.0";
    return withMemberText(message, name, json) + '\n';
}

QString describeProblem(const Problem& problem) {
    QStringList lines{problem.detail};
    for (const FieldError& error : problem.errors) {
        lines << (error.pointer.isEmpty() ? error.detail : error.pointer + ": " + error.detail);
    }
    lines.removeDuplicates();
    return lines.join('\n');
}

void logLine(const QString& text) {
    QTextStream(stderr) << "keyturn: " << visible(text) << '\n';
}

QList<std::optional<QByteArray>> LineReader::take(const QByteArray& bytes) {
    QList<std::optional<QByteArray>> lines;
    for (qsizetype from = 0; from < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', from);
        const qsizetype end = newline < 0 ? bytes.size() : newline;
        if (!m_isSkipping && m_partial.size() + end - from > limitMebibytes * 1024 * 1024) {
            m_isSkipping = true;
            m_partial.clear();
            lines.emplace_back();
        }
        if (!m_isSkipping) {
            m_partial.append(QByteArrayView(bytes).sliced(from, end - from));
        }
        if (newline >= 0) {
            m_isSkipping = false;
            if (QByteArray line = std::exchange(m_partial, {}).trimmed(); !line.isEmpty()) {
                lines.emplace_back(std::move(line));
            }
        }
        from = end + 1;
    }
    return lines;
}

} // namespace keyturn::mcp
