#include "cli/mcp/policy_draft.h"

#include "cli/mcp/enforceable_schema.h"
#include "cli/mcp/tool_schema.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/text/visible.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace keyturn::mcp {
namespace {

const char* const draftHeading =
    R"(# Drafted by keyturn-cli mcp-policy. As it stands, every call of every tool takes two approvals.
# Go through the tools, and say what you know of each:
#   it only reads:     class = "read" and tier = "auto". It passes through, and becomes evidence.
#   it can be undone:  reversible = true. One approval is enough.
#   it must not run:   tier = "refuse", or delete its table.
#   it has changed nothing whenever it answers with an error:  errors_mean_not_run = true.
# A server's hints are its own word, and set nothing here.
format = 1

[roles.%1]
)";

const char* const draftTable = R"(
[[tools]]
%1name = "%2"
version = "%3"
title = %4
class = "internal"
tier = "review"
reversible = false
reviewers = ["%5"]
schema = '''
%6'''
)";

QString remarksOn(const QJsonObject& tool, const QStringList& dropped) {
    QString remarks;
    if (tool["annotations"]["readOnlyHint"] == true) {
        remarks += "# Its server hints that it only reads.\n";
    } else if (tool["annotations"]["destructiveHint"] == true) {
        remarks += "# Its server hints that it destroys data.\n";
    }
    for (const QString& pointer : dropped) {
        remarks += "# Left to its server to check: " + visible(pointer) + '\n';
    }
    return remarks;
}

QString tableFor(const QJsonObject& tool, const QString& role) {
    const QString name = tool["name"].toString();
    const QString title = tool["title"].toString(tool["annotations"]["title"].toString()).simplified();
    const QString pin = shapeDigest(tool["inputSchema"].toObject());
    EnforceableSchema part = enforceablePart(tool["inputSchema"].toObject());
    part.schema[upstreamPin] = pin;
    // Neither may stand in a TOML literal string, and JSON has another spelling for both.
    const QString schema = QString::fromUtf8(QJsonDocument(part.schema).toJson())
                               .replace("''", "'\\u0027")
                               .replace(QChar(0x7f), "\\u007f");
    return QString(draftTable)
        .arg(remarksOn(tool, part.dropped), name, pin.left(8),
             QString::fromUtf8(canonicalJson(title.isEmpty() ? name : visible(title))), role, schema);
}

} // namespace

PolicyDraft draftPolicy(const QList<QJsonObject>& tools, const QString& role) {
    static const QRegularExpression policyName(R"(\A[\w./-]{1,100}\z)");
    PolicyDraft draft{QString(draftHeading).arg(role), {}};
    QSet<QString> drafted;
    for (const QJsonObject& tool : tools) {
        const QString name = tool["name"].toString();
        const QString omission = "The tool \"" + name.left(120) + "\" is left out: ";
        if (!policyName.match(name).hasMatch()) {
            draft.omissions << omission + "a name has at most 100 letters, digits and the marks . _ - /";
        } else if (!tool["inputSchema"].isObject()) {
            draft.omissions << omission + "it has no inputSchema.";
        } else if (const auto reason = whyUnsupported(tool)) {
            draft.omissions << omission + *reason;
        } else if (drafted.contains(name)) {
            draft.omissions << omission + "an earlier tool has the same name.";
        } else {
            drafted.insert(name);
            draft.toml += tableFor(tool, role);
        }
    }
    return draft;
}

Result<QList<QJsonObject>> readToolList(const QByteArray& text) {
    const QJsonDocument whole = QJsonDocument::fromJson(text);
    QJsonArray entries = whole.isArray() ? whole.array() : whole["tools"].toArray(whole["result"]["tools"].toArray());
    if (whole.isNull()) {
        // It is JSON Lines only if its first line is a whole object.
        const QByteArray firstLine = text.trimmed().split('\n').first();
        if (const auto json = parseJson(text);
            !json && !firstLine.isEmpty() && !QJsonDocument::fromJson(firstLine).isObject()) {
            return json.error();
        }
        for (const QByteArray& line : text.split('\n')) {
            if (!line.trimmed().isEmpty()) {
                entries.append(QJsonDocument::fromJson(line).object());
            }
        }
    } else if (whole["name"].isString()) {
        entries = {whole.object()};
    }
    QList<QJsonObject> tools;
    for (const QJsonValue entry : std::as_const(entries)) {
        if (!entry["name"].isString()) {
            return Problem{Code::Invalid, QString("Entry %1 is not an MCP tool.").arg(tools.size() + 1)};
        }
        tools.append(entry.toObject());
    }
    return tools;
}

} // namespace keyturn::mcp
