#pragma once

#include "server/demo/sandbox_tools.h"

namespace keyturn::server {

/// One request of the demo, from resources/demo/scenario.json.
struct Scene {
    QJsonObject proposal;
    QList<RecordChange> records;
    /// What happens to it after filing: `{who, does, note?, wanted?}`.
    QJsonArray steps;
    /// The scripted agent leaves a request for evidence on this one open.
    bool agentIsStuck = false;
};

QList<Scene> demoScenes(DemoJob job, Instant now);
QJsonObject pastProposal(int number, int count, Instant filedAt);

} // namespace keyturn::server
