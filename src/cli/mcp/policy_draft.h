#pragma once

#include "core/base/problem.h"

namespace keyturn::mcp {

struct PolicyDraft {
    QString toml;
    /// One sentence for each tool that a policy cannot hold.
    QStringList omissions;
};

/// A policy in which every tool waits for people of this role, whatever its annotations say.
PolicyDraft draftPolicy(const QList<QJsonObject>& tools, const QString& role);

/// The tools in a saved answer to `tools/list`, in a JSON list, or in JSON Lines.
Result<QList<QJsonObject>> readToolList(const QByteArray& text);

} // namespace keyturn::mcp
