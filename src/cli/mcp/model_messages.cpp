#include "cli/mcp/model_messages.h"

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
        const QJsonValue value = request.canonical.binding["params"][edit.name];
        changes << (value.isUndefined() ? edit.by + " removed " + edit.name
                                        : edit.by + " changed " + edit.name + " to " + canonicalJson(value));
    }
    return changes.isEmpty()
               ? QString()
               : " A reviewer edited your call, and the edit is what was sent to the tool: " + changes.join("; ") +
                     ". Do not repeat your original call.";
}

} // namespace

QString statusTextOf(const RequestView& request) {
    QString statusText = "Keyturn request " + request.id + ": " + request.outcome.summary;
    if (request.state == State::Approved && request.notBefore > systemTime()) {
        statusText += " It can run from " + formatInstant(*request.notBefore) + '.';
    }
    const bool hasStarted = request.outcome.params.has_value();
    return hasStarted ? statusText + editsOf(request) : "Nothing has run. " + statusText;
}

RpcResponse nothingHasRun(const QString& why) {
    return toolError("Nothing has run. " + why);
}

RpcResponse stillUnderWay(const QString& statusText) {
    return toolError(statusText + " Call this tool again with the same arguments: that joins this request, and files "
                                  "no other.");
}

RpcResponse endingOf(const RequestView& request) {
    RpcResponse ending = toolError(statusTextOf(request) + adviceOn(request));
    ending.result["isError"] = !hasRun(request.state);
    return ending;
}

RpcResponse blockedBy(const RequestView& request) {
    QString advice = adviceOn(request);
    if (hasRun(request.state)) {
        advice = " Call this tool again only if the call should run once more.";
    } else if (isUnderWay(request.state)) {
        advice = " Call this tool again later to hear its outcome.";
    }
    return toolError("This call was not sent, because the same call was already made on " +
                     request.open(Reader::Program).card().risk.systemsTouched.join(", ") + ". " +
                     statusTextOf(request) + advice);
}

RpcResponse resultOfRun(const RequestView& request, const Reply& reply, RunResult status) {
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
