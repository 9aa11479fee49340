#pragma once

#include "support/demo_server.h"
#include "support/program.h"

namespace keyturn::test {

inline QMap<QString, QString> agentEnvironment(const DemoServer& server) {
    return {{"KEYTURN_URL", server.access().url},
            {"KEYTURN_CA", server.access().caPath},
            {"KEYTURN_TOKEN", server.access().agentToken}};
}

/// Runs keyturn-cli as one of its people.
inline Finished cliAs(DemoServer& server, const QString& person, const QStringList& arguments) {
    auto environment = agentEnvironment(server);
    environment["KEYTURN_TOKEN"] = server.reviewer(person).token;
    return Program("keyturn-cli", arguments, {}, environment).finish();
}

/// Runs keyturn-cli as this server's agent.
inline Finished cli(const DemoServer& server, const QStringList& arguments, const QByteArray& input = {}) {
    return Program("keyturn-cli", arguments, input, agentEnvironment(server)).finish();
}

} // namespace keyturn::test
