#include "core/policy/policy_source.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/policy/toml_table.h"

namespace keyturn {
namespace {

using SchemaFileReader = std::function<Result<QByteArray, QString>(const QString& name, int line)>;

/// The line `schema = "…"`.
Result<QByteArray, QString> schemaLineFrom(const QString& name, const Result<QByteArray, QString>& content) {
    if (!content) {
        return content;
    }
    const auto json = parseJson(*content);
    if (!json) {
        return name + ": " + json.error().detail;
    }
    // A JSON string is also a TOML string, except that TOML wants DEL escaped.
    return "schema = " + canonicalJson(QString::fromUtf8(canonicalJson(*json))).replace('\x7f', "\\u007f");
}

Result<QByteArray, LineFindings> withSchemaFiles(const QByteArray& text, const SchemaFileReader& read) {
    QByteArray source;
    qsizetype copied = 0;
    const LineFindings errors = readToml(text, [&](TomlTable& root) {
        for (TomlTable& tool : root.tables("tools")) {
            const auto name = tool.text("schema_file");
            if (!name || source.size() > limits::policyBytes) {
                continue;
            }
            const auto line = tool.has("schema") ? QString("Give schema or schema_file, and not both.")
                                                 : schemaLineFrom(*name, read(*name, tool.line()));
            if (!line) {
                tool.fail("schema_file", line.error());
                continue;
            }
            const auto [begin, end] = tool.rangeOf("schema_file");
            source += text.mid(copied, begin - copied) + *line;
            copied = end;
        }
    });
    if (!errors.isEmpty()) {
        return errors;
    }
    return source + text.mid(copied);
}

} // namespace

Result<QByteArray, LineFindings> readPolicySource(const QString& path) {
    const auto text = readPolicyFile(path);
    if (!text) {
        return LineFindings{{1, {}, text.error()}};
    }
    return withSchemaFiles(*text, [&path](const QString& name, int) { return readSchemaFile(path, name); });
}

PolicyCheck checkPolicyDraft(const PolicyCheckBody& draft) {
    PolicyCheck check;
    const auto source =
        withSchemaFiles(draft.policy.toUtf8(), [&](const QString& name, int line) -> Result<QByteArray, QString> {
            if (draft.files.contains(name)) {
                return draft.files[name].toUtf8();
            }
            check.missingFiles[name] = line;
            return "The file " + name + " was not sent.";
        });
    if (const auto policy = source ? parsePolicy(*source) : source.error()) {
        check.source = QString::fromUtf8(*source);
    } else {
        check.errors = policy.error();
    }
    return check;
}

} // namespace keyturn
