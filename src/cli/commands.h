#pragma once

#include "cli/printer.h"
#include "client/api/api.h"

namespace keyturn::cli {

/// Each command runs to its end, and prints what it found.
class Commands {
public:
    Commands(client::Api& api, Printer& printer) : m_api(api), m_printer(printer) {}

    ExitCode submit(const QString& path, const QString& idempotencyKey, client::Commit commit);
    ExitCode example(const QString& tool);
    ExitCode show(const QString& id);
    ExitCode wait(const QString& id, std::optional<Duration> timeout);
    ExitCode list(std::optional<State> state);
    ExitCode withdraw(const QString& id);

private:
    ExitCode printFull(const Result<RequestView>& request);

    client::Api& m_api;
    Printer& m_printer;
};

} // namespace keyturn::cli
