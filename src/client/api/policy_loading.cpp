#include "client/api/policy_loading.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace keyturn::client {
namespace {

Problem policyProblem(const QString& path, const LineFindings& errors) {
    return {Code::Invalid, describe(errors, QFileInfo(path).fileName(), "error")};
}

/// `line` is the one to name if the file cannot be read.
Result<QString, LineFinding> textOf(const Result<QByteArray, QString>& content, int line) {
    if (!content) {
        return LineFinding{line, {}, content.error()};
    }
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    const QString text = decoder.decode(*content);
    if (decoder.hasError()) {
        return LineFinding{line, {}, "The file is not in UTF-8. Save it as UTF-8."};
    }
    return text;
}

/// Gives the reason if a file cannot be added.
std::optional<LineFinding> addFiles(PolicyCheckBody& draft, const QString& path, const QMap<QString, int>& wanted) {
    for (const auto& [name, line] : wanted.asKeyValueRange()) {
        // The server must not be able to ask for other files in the policy's folder.
        if (!draft.policy.contains(QFileInfo(QString(name).replace('\\', '/')).fileName())) {
            return LineFinding{line, "schema_file", "Write the file's name without escapes."};
        }
        const auto text = textOf(readSchemaFile(path, name), line);
        if (!text) {
            return LineFinding{line, "schema_file", name + ": " + text.error().message};
        }
        draft.files[name] = *text;
    }
    return std::nullopt;
}

void sendDraft(Api& api, const QString& path, const PolicyCheckBody& draft, const Callback<QString>& then) {
    api.checkPolicy(draft, {then.owner, [=, &api](const Result<PolicyCheck>& check) {
                                PolicyCheckBody withFiles = draft;
                                if (!check) {
                                    then.done(check.error());
                                } else if (check->source) {
                                    then.done(*check->source);
                                } else if (check->missingFiles.isEmpty() || !draft.files.isEmpty()) {
                                    then.done(policyProblem(path, check->errors));
                                } else if (const auto error = addFiles(withFiles, path, check->missingFiles)) {
                                    then.done(policyProblem(path, {*error}));
                                } else {
                                    sendDraft(api, path, withFiles, then);
                                }
                            }});
}

} // namespace

void loadPolicy(Api& api, const QString& path, const Result<QByteArray, QString>& content,
                const Callback<QString>& then) {
    if (const auto text = textOf(content, 1)) {
        sendDraft(api, path, {*text, {}}, then);
    } else {
        then.done(policyProblem(path, {text.error()}));
    }
}

} // namespace keyturn::client
