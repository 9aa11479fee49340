#pragma once

#include "core/rules/practice.h"
#include "server/demo/sandbox_tools.h"

namespace keyturn::server {

/// One request of the demo, from resources/demo.
struct Scene {
    QJsonObject proposal;
    /// What the sandbox holds for it, with the sources of its evidence.
    QList<RecordChange> records;
    /// What happens to it after filing: `{who, does, note?, wanted?}`.
    QJsonArray steps;
    /// The scripted agent leaves a request for evidence on this one open.
    bool agentIsStuck = false;
    /// None for a request that is right. It is no part of the proposal, so no card has it.
    std::optional<Mistake> mistake;
    /// It shows a warning on which people may fairly differ, so practice does not count it.
    bool isUnscored = false;

    /// Also the key under which it is filed.
    QString callId() const { return proposal["action"]["call_id"].toString(); }
};

QList<Scene> demoScenes(DemoJob job, Instant now);
Scene pastScene(int number, int count, Instant filedAt);

} // namespace keyturn::server
