#include "cli/mcp/gate.h"

#include "core/json/canonical.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>

namespace keyturn::mcp {
namespace {

/// Staging and production may differ in no more than a variable or the working folder. What changes with each terminal
/// or login is left out. The agent's token is in it, which keeps the digest from confirming a guess at another secret.
QString identityOf(const QStringList& command) {
    static const QRegularExpression passing(
        R"(\A(_|SHLVL|OLDPWD|LINES|COLUMNS|DISPLAY|WINDOWID|XAUTHORITY|INVOCATION_ID|JOURNAL_STREAM|KEYTURN_(URL|CA|EXECUTOR_TOKEN))"
        R"(|(SSH|TERM|TMUX|XDG_SESSION|DBUS|WAYLAND|VSCODE|SYSTEMD)\w*)=)");
    QStringList variables = QProcessEnvironment::systemEnvironment().toStringList();
    variables.removeIf([](const QString& variable) { return passing.match(variable).hasMatch(); });
    variables.sort();
    return digestOf(QJsonArray{wire::encode(command), QDir::currentPath(), wire::encode(variables)}).left(16);
}

} // namespace

Gate::Gate(GateServices& services, const QStringList& command)
    : m_services(services), m_prefix("mcp-" + identityOf(command) + '-') {}

QString Gate::callIdFor(const ToolInfo& tool, const QJsonObject& upstreamArguments) const {
    return m_prefix + digestOf(QJsonArray{tool.schemaRef, tool.schema, upstreamArguments}).left(32);
}

GatedCall& Gate::call(const QString& callId) {
    // A forgotten call still finds its request on the server, as it does after a restart.
    constexpr std::size_t remembered = 1000;
    const auto known = std::ranges::find_if(m_calls, [&](const auto& entry) { return entry.first == callId; });
    if (known != m_calls.end()) {
        std::rotate(known, known + 1, m_calls.end());
        return *m_calls.back().second;
    }
    const auto idle = std::ranges::find_if(m_calls, [](const auto& entry) { return entry.second->isIdle(); });
    if (m_calls.size() >= remembered && idle != m_calls.end()) {
        m_calls.erase(idle);
    }
    return *m_calls.emplace_back(callId, std::make_unique<GatedCall>(m_services)).second;
}

void Gate::dismissWaiters() {
    for (const auto& entry : m_calls) {
        entry.second->dismissWaiters();
    }
}

} // namespace keyturn::mcp
