#include "server/operations/checks.h"

#include "command_line/command_line.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/json/strict.h"
#include "core/policy/policy_file.h"
#include "core/proposal/proposal.h"
#include "core/text/visible.h"
#include "server/base/private_file.h"
#include "server/connectors/http/connector_check.h"

#include <QTextStream>

namespace keyturn::server {
namespace {

ToolCall toolCallIn(const QString& path) {
    const auto text = readLimitedFile(path, limits::bodyBytes, "A proposal");
    const auto json = text ? parseJson(*text) : throw Failure(text.error());
    const auto proposal = json ? readBody<Proposal>("proposal.v1", *json) : json.error();
    if (!proposal) {
        const FieldError first = proposal.error().errors.value(0, {{}, proposal.error().detail});
        throw command_line::WrongUsage((path + " is no proposal. " + first.pointer + ' ' + first.detail));
    }
    ToolCall call{proposal->action.tool, {}};
    for (const Param& param : proposal->action.params) {
        call.params[param.name] = param.value;
    }
    return call;
}

} // namespace

bool tryConnector(const http::Peer& peer, const QString& proposalPath, Duration timeout) {
    bool isSound = true;
    QTextStream out(stdout);
    for (const CheckFinding& finding : checkConnector(peer, toolCallIn(proposalPath), timeout)) {
        out << (finding.fault ? "wrong  " + finding.subject + ": " + visible(*finding.fault)
                              : "ok     " + finding.subject)
            << '\n';
        isSound = isSound && !finding.fault;
    }
    out << "Nothing was executed.\n";
    return isSound;
}

} // namespace keyturn::server
