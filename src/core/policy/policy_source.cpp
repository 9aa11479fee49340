#include "core/policy/policy_source.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/policy/toml_table.h"

#include <QDir>

namespace keyturn {
namespace {

/// The line `schema = "…"`.
Result<QByteArray, QString> schemaLineFrom(const QDir& folder, QString name) {
    name = QDir::cleanPath(name.replace('\\', '/'));
    // Otherwise a policy that someone sends could make its reader upload any file of theirs.
    if (QDir::isAbsolutePath(name) || name.startsWith("../")) {
        return QString("Name a file in the policy's folder or below it.");
    }
    const auto content = readLimitedFile(folder.filePath(name));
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

} // namespace

Result<QByteArray, QString> readLimitedFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return "Cannot read " + QDir::toNativeSeparators(path) + ": " + file.errorString() + '.';
    }
    const QByteArray content = file.read(limits::policyBytes + 1);
    if (content.size() > limits::policyBytes) {
        return QString("A policy, and each file that belongs to it, is limited to 1 MiB.");
    }
    return content;
}

Result<QByteArray, LineFindings> readPolicySource(const QString& path) {
    const auto text = readLimitedFile(path);
    if (!text) {
        return LineFindings{{1, {}, text.error()}};
    }
    QByteArray source;
    qsizetype copied = 0;
    const LineFindings errors = readToml(*text, [&](TomlTable& root) {
        for (TomlTable& tool : root.tables("tools")) {
            const auto name = tool.text("schema_file");
            if (!name || source.size() > limits::policyBytes) {
                continue;
            }
            const auto line = tool.has("schema") ? QString("Give schema or schema_file, and not both.")
                                                 : schemaLineFrom(QFileInfo(path).dir(), *name);
            if (!line) {
                tool.fail("schema_file", line.error());
                continue;
            }
            const auto [begin, end] = tool.rangeOf("schema_file");
            source += text->mid(copied, begin - copied) + *line;
            copied = end;
        }
    });
    if (!errors.isEmpty()) {
        return errors;
    }
    return source + text->mid(copied);
}

} // namespace keyturn
