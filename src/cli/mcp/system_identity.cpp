#include "cli/mcp/system_identity.h"

#include "cli/mcp/rpc.h"
#include "core/json/canonical.h"

#include <QDir>
#include <QRegularExpression>

namespace keyturn::mcp {
namespace {

/// A variable that is missing here costs a second request after a restart. One that is wrongly here could run an
/// approval on another system. So a short prefix is not enough: `SSH_TTY` is listed, and `SSH_HOST` must not match.
bool isKnownSessionVariable(const QString& name) {
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        // Shells and logins
        R"(_|SHLVL|OLDPWD|LINES|COLUMNS|SSH_(AUTH_SOCK|AGENT_PID|CLIENT|CONNECTION|TTY)|GPG_(TTY|AGENT_INFO))"
        R"(|INVOCATION_ID|JOURNAL_STREAM|MANAGERPID|SYSTEMD_EXEC_PID|SECURITYSESSIONID|XPC_(SERVICE_NAME|FLAGS))"
        // Desktops
        R"(|DISPLAY|WAYLAND_DISPLAY|WINDOWID|XAUTHORITY|SESSION_MANAGER|DESKTOP_STARTUP_ID|SWAYSOCK|I3SOCK)"
        R"(|XDG_(SESSION_\w+|VTNR|SEAT|ACTIVATION_TOKEN)|DBUS_(SESSION|STARTER)_\w+|GIO_LAUNCHED_DESKTOP_FILE\w*)"
        // Terminals and editors
        R"(|TERM|COLORTERM|TERMINFO\w*|TERM_(PROGRAM\w*|SESSION_ID)|TMUX|TMUX_PANE|STY|VTE_VERSION|TILIX_ID)"
        R"(|(GNOME_TERMINAL|KONSOLE|KITTY|ALACRITTY|WEZTERM|GHOSTTY|ITERM|TERMINATOR|ZELLIJ|VSCODE)_\w+)"
        R"(|WT_(SESSION|PROFILE_ID)|WSL_INTEROP)"
        // Windows. A name that begins with = is cmd.exe's own.
        R"(|=.*|PROMPT|SESSIONNAME|CLIENTNAME|LOGONSERVER|EFC_\w+|FPS_BROWSER_\w+|CHROME_CRASHPAD_PIPE_NAME)"
        // MCP clients
        R"(|CLAUDE_CODE_(SESSION_ID|SSE_PORT)|CODEX_THREAD_ID|CURSOR_TRACE_ID|TRACEPARENT|TRACESTATE)"));
    return known.match(name).hasMatch();
}

/// Any other client's conversation id is probably named like this, but a server's own setting might be too.
bool looksLikeSessionId(const QString& name) {
    static const QRegularExpression shape(R"((\A|_)(SESSION|CONVERSATION)_?(ID|UUID)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return shape.match(name).hasMatch();
}

} // namespace

SystemIdentity identifySystem(const QString& name, const ServerLocation& location) {
    // The agent's token keeps the digest from confirming a guess at another secret.
    QStringList settings{"KEYTURN_TOKEN=" + qEnvironmentVariable("KEYTURN_TOKEN")};
    if (!name.isEmpty()) {
        settings << "--name " + name;
    }
    if (const auto* remote = std::get_if<RemoteServer>(&location)) {
        const Headers headers = name.isEmpty() ? remote->headers : Headers();
        for (const auto& [header, value] : headers.asKeyValueRange()) {
            settings << QString::fromUtf8(header + ": " + value);
        }
        return {name, digestOf(QJsonArray{remote->url.toString(), wire::encode(settings)}).left(16), location};
    }
    auto [command, environment] = std::get<LocalServer>(location);
    for (const QString& variable : environment.keys()) {
        if (!name.isEmpty() || variable.startsWith("KEYTURN_") || isKnownSessionVariable(variable)) {
            continue;
        }
        if (looksLikeSessionId(variable)) {
            environment.remove(variable);
            logLine(variable + " looks like a session's id, so the MCP server does not get it. With --name, it does.");
        } else {
            settings << variable + '=' + environment.value(variable);
        }
    }
    settings.sort();
    const QString digest = digestOf(QJsonArray{wire::encode(command), QDir::currentPath(), wire::encode(settings)});
    return {name, digest.left(16), LocalServer{command, environment}};
}

} // namespace keyturn::mcp
