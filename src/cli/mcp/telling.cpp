#include "cli/mcp/telling.h"

#include "core/json/canonical.h"

namespace keyturn::mcp {
namespace {

QString adviceOn(const RequestView& request) {
    if (request.state == State::NeedsEvidence) {
        return " Read what is wanted or give it in keyturn_evidence, then call this tool again with the same "
               "arguments.";
    }
    if (request.state == State::Unknown) {
        return " A person has to look it up.";
    }
    return isOneOf(request.state, State::Rejected, State::Recalled) ? " Do not try it again unchanged." : "";
}

/// The summary abridges long values, and the model needs them whole.
QString editsOf(const RequestView& request) {
    QStringList changes;
    for (const EditedParam& edit : request.outcome.edits) {
        const QJsonValue value = request.sealed.binding["params"][edit.name];
        changes << (value.isUndefined() ? edit.by + " removed " + edit.name
                                        : edit.by + " changed " + edit.name + " to " + canonicalJson(value));
    }
    return changes.isEmpty()
               ? QString()
               : " A reviewer edited your call, and the edit is what was sent to the tool: " + changes.join("; ") +
                     ". Do not repeat your original call.";
}

} // namespace

QString standingOf(const RequestView& request) {
    QString standing = "Keyturn request " + request.id + ": " + request.outcome.summary;
    if (request.state == State::Approved && request.notBefore > systemTime()) {
        standing += " It can run from " + formatInstant(*request.notBefore) + '.';
    }
    const bool hasStarted = request.outcome.params.has_value();
    return hasStarted ? standing + editsOf(request) : "Nothing has run. " + standing;
}

Answer nothingHasRun(const QString& why) {
    return toolError("Nothing has run. " + why);
}

Answer stillUnderWay(const QString& standing) {
    return toolError(standing + " Call this tool again with the same arguments: that joins this request, and files "
                                "no other.");
}

Answer endingOf(const RequestView& request) {
    Answer ending = toolError(standingOf(request) + adviceOn(request));
    ending.result["isError"] = !hasRun(request.state);
    return ending;
}

Answer blockedBy(const RequestView& request) {
    QString advice = adviceOn(request);
    if (hasRun(request.state)) {
        advice = " Call this tool again only if the call should run once more.";
    } else if (isUnderWay(request.state)) {
        advice = " Call this tool again later to hear its outcome.";
    }
    return toolError("This call was not sent, because the same call was already made on " +
                     request.open(Reader::Program).card().risk.systemsTouched.join(", ") + ". " + standingOf(request) +
                     advice);
}

Answer resultOfRun(const RequestView& request, const Reply& reply, RunResult status) {
    const std::array<QString, 3> verdicts{"was approved, and ran.",
                                          "was approved, and the tool answered with an error.",
                                          "was approved and sent to the tool, and may or may not have run. Do not call "
                                          "it again: a person has to look it up."};
    const Outcome& outcome = request.outcome;
    const QString account = "Keyturn request " + request.id + ' ' + verdicts.at(static_cast<std::size_t>(status)) +
                            editsOf(request) +
                            (outcome.note ? " The reviewer's note is \"" + *outcome.note + "\"." : QString());
    if (!reply || reply->error) {
        return toolError((reply ? "The MCP server answered: " + reply->text() : reply.error()) + '\n' + account);
    }
    QJsonObject result = reply->result;
    QJsonArray content = result.value("content").toArray();
    // Some clients show the model only the structured result where there is one, which would hide the reviewer's word.
    if ((outcome.note || !outcome.edits.isEmpty() || content.isEmpty()) && result.contains("structuredContent")) {
        const QString structured = plainText(result.take("structuredContent"));
        content = content.isEmpty() ? QJsonArray{textBlock(structured)} : content;
    }
    content.append(textBlock(account));
    result["content"] = content;
    return {result};
}

} // namespace keyturn::mcp
