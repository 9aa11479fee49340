#pragma once

#include "cli/printer.h"
#include "client/api/api.h"

#include <QDeadlineTimer>

namespace keyturn::cli {

/// `keyturn-cli run`: makes any command the executor of one request.
class CommandExecutor {
public:
    struct Settings {
        QString requestId;
        QStringList command;
        /// For the approval. The command itself may take any time.
        QDeadlineTimer deadline;
        /// The command reads the approved parameters, so it also does the right thing after an edit.
        bool readsParams = false;
    };

    CommandExecutor(client::Api& api, Printer& printer, Settings settings)
        : m_api(api), m_printer(printer), m_settings(std::move(settings)) {}

    ExitCode run();

private:
    /// Until it can be claimed or has ended, or the deadline has passed.
    Result<RequestView> awaitApproval(Duration firstPause);
    std::optional<Problem> obstacleIn(const RequestView& request) const;
    bool errorsMeanNotRun(const Binding& binding);
    ReportBody runCommand(const Binding& binding, const ClaimAnswer& claim, const QString& folder,
                          bool errorsMeanNotRun) const;
    ExitCode report(const ReportBody& body);

    client::Api& m_api;
    Printer& m_printer;
    Settings m_settings;
};

} // namespace keyturn::cli
