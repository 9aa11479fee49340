#pragma once

#include "cli/printer.h"
#include "client/api/api.h"
#include "client/api/downloads.h"

namespace keyturn::cli {

/// From the start of one day in UTC to the end of another. Either may be empty.
Result<Search> rangeOfDays(const QString& first, const QString& last);

/// The last entry of the audit log that a reader has.
struct LogPosition {
    qint64 cursor = 0;
    /// What the next entry must have as `previous`, where the reader knows it.
    std::optional<QString> hash;
};

/// Of a file that `follow` has written.
Result<LogPosition> positionAtEndOf(const QString& path);

/// What an auditor fetches from the server.
class AuditCommands {
public:
    AuditCommands(client::Api& api, Printer& printer) : m_api(api), m_printer(printer) {}

    /// With no name, at the identity provider.
    ExitCode signIn(const QString& username);
    /// Prints each entry after this one. If it `waits`, it goes on until it is ended, also through an outage.
    ExitCode follow(LogPosition position, bool waits);
    /// With no path, these two write to standard output.
    ExitCode download(const client::HttpCall& call, const QString& path);
    ExitCode receipt(const QString& id, const QString& path);
    ExitCode insights(const Search& range);
    ExitCode backtest(const QString& policyPath, const Search& range);

private:
    client::Api& m_api;
    Printer& m_printer;
};

} // namespace keyturn::cli
