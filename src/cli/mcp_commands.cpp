#include "cli/mcp_commands.h"

#include "cli/mcp/gateway.h"
#include "cli/mcp/policy_draft.h"
#include "core/base/files.h"
#include "core/base/limits.h"

namespace keyturn::cli {
namespace {

ExitCode printDraft(const QList<QJsonObject>& tools, const QString& role) {
    if (tools.isEmpty()) {
        mcp::logLine("The list holds no tools.");
        return ExitCode::WrongUsage;
    }
    const mcp::PolicyDraft draft = mcp::draftPolicy(tools, role);
    for (const QString& omission : draft.omissions) {
        mcp::logLine(omission);
    }
    QTextStream(stdout) << draft.toml;
    return ExitCode::Done;
}

} // namespace

ExitCode serveMcp(const client::ServerAddress& address, const QString& agentToken, const QString& executorToken,
                  const McpSettings& settings) {
    const mcp::Gateway gateway({address, agentToken, executorToken, settings.server, settings.prefix, settings.name,
                                settings.wait, settings.timeout});
    QCoreApplication::exec();
    return ExitCode::Done;
}

ExitCode draftFromServer(const McpSettings& settings, const QString& role) {
    mcp::Upstream upstream(settings.server, settings.prefix, settings.timeout);
    std::optional<QString> failure;
    upstream.refresh([&failure](const std::optional<QString>& found) {
        failure = found;
        QCoreApplication::quit();
    });
    QCoreApplication::exec();
    if (failure) {
        mcp::logLine(*failure);
        return ExitCode::NoServer;
    }
    return printDraft(upstream.tools(), role);
}

ExitCode draftFromFile(const QString& path, const QString& prefix, const QString& role) {
    const auto content = readLimitedFile(path, limits::inputFileBytes, "A list of tools");
    const auto tools = content ? mcp::readToolList(*content) : Problem{Code::Invalid, content.error()};
    if (!tools) {
        mcp::logLine(path + ": " + tools.error().detail);
        return ExitCode::WrongUsage;
    }
    QList<QJsonObject> named;
    for (const QJsonObject& tool : *tools) {
        named << mcp::withPrefix(tool, prefix);
    }
    return printDraft(named, role);
}

} // namespace keyturn::cli
