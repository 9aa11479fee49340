#pragma once

#include "command_line/command_line.h"
#include "core/base/time.h"
#include "core/request/bodies.h"

#include <QStringList>

namespace keyturn::server {

struct DemoOptions {
    QString dataFolder;
    QString listen;
    QString policyPath;
    /// PostgreSQL, in place of SQLite. Several nodes may then share the folder.
    QString databaseUrl;
    /// As NAME=URL.
    QStringList connectors;
    /// As NAME, or NAME=URL for a stand-in.
    QStringList stripe;
    QStringList rest;
    QString webhooksPath;
    QStringList verifyOnly;
    QStringList idempotent;
    Duration connectorTimeout{};
    bool scripted = true;
    DemoJob job = DemoJob::Tour;
    /// How many requests of generated history a new folder starts with.
    int pastRequests = 0;
    /// For a parent process: nothing outlasts it.
    bool isPrivate = false;
};

/// Serves until a signal comes. Throws command_line::WrongUsage for a wrong option, and another exception if it cannot
/// start.
int runDemo(const DemoOptions& options);

} // namespace keyturn::server
