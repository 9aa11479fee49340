#include "cli/commands.h"

#include "cli/awaiting.h"
#include "cli/proposal_file.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/crypto/digest.h"

#include <QDeadlineTimer>
#include <thread>

namespace keyturn::cli {

ExitCode Commands::submit(const QString& path, const QString& idempotencyKey, client::Commit commit) {
    const auto content = readLimitedFile(path, limits::inputFileBytes, "A file of proposals");
    const QList<ProposalText> proposals = splitProposals(content ? *content : QByteArray());
    const QString name = path == "-" ? "standard input" : path;
    if (proposals.isEmpty() || (proposals.size() > 1 && !idempotencyKey.isEmpty())) {
        const QString cause =
            proposals.isEmpty() ? "It holds no proposal." : "--key goes with one proposal, and this holds several.";
        m_printer.problem({Code::Invalid, content ? cause : content.error()}, name);
        return ExitCode::WrongUsage;
    }
    ExitCode worst = ExitCode::Done;
    for (const ProposalText& proposal : proposals) {
        const auto request = proposal.text.size() > limits::bodyBytes
                                 ? Problem{Code::TooLarge, "A proposal is limited to 4 MiB."}
                                 : await<RequestView>([&](auto then) {
                                       m_api.submit(proposal.text, idempotencyKey, commit, std::move(then));
                                   });
        if (request) {
            commit == client::Commit::Yes ? m_printer.brief(*request) : m_printer.validated(*request);
            continue;
        }
        worst = m_printer.fail(request.error(), proposal.line > 0 ? name + ':' + QString::number(proposal.line) : name);
        const Code code = request.error().code;
        if (worst == ExitCode::NoServer || isOneOf(code, Code::Unauthenticated, Code::Forbidden, Code::TooManyOpen)) {
            if (const auto left = &proposals.last() - &proposal; left > 0) {
                const QString place = QString("Stopped at line %1. Proposals after it that were not sent: %2.");
                m_printer.problem({code, place.arg(proposal.line).arg(left)}, name);
            }
            break;
        }
    }
    return worst;
}

ExitCode Commands::example(const QString& tool) {
    const auto list = await<ToolList>([&](auto then) { m_api.tools(std::move(then)); });
    if (!list) {
        return m_printer.fail(list.error());
    }
    QStringList names;
    for (auto info = list->items.rbegin(); info != list->items.rend(); ++info) {
        if (tool == info->name || tool == info->schemaRef) {
            m_printer.document(exampleProposal(*info, "call_" + randomHex(4), systemTime()));
            return ExitCode::Done;
        }
        names.prepend(info->schemaRef);
    }
    return m_printer.fail({Code::NotFound, "There is no such tool. This account may use: " + names.join(", ")});
}

ExitCode Commands::show(const QString& id) {
    return printFull(await<RequestView>([&](auto then) { m_api.request(id, {}, std::move(then)); }));
}

ExitCode Commands::wait(const QString& id, std::optional<Duration> timeout) {
    const QDeadlineTimer deadline = timeout ? QDeadlineTimer(*timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
    // A restart of the server should not end a wait of days. A server that was never there does.
    QDeadlineTimer outage(0);
    while (true) {
        const Duration hold = outage.hasExpired()
                                  ? Duration()
                                  : std::min<Duration>(30s, timeout ? Duration(deadline.remainingTime()) : 30s);
        const auto request = await<RequestView>([&](auto then) { m_api.request(id, hold, std::move(then)); });
        if (request && (!isUnderWay(request->state) || deadline.hasExpired())) {
            m_printer.full(*request);
            return exitCodeFor(request->state);
        }
        if (request) {
            outage.setRemainingTime(3min);
        } else if (!isTransient(request.error()) || outage.hasExpired() || deadline.hasExpired()) {
            return m_printer.fail(request.error());
        } else {
            std::this_thread::sleep_for(500ms);
        }
    }
}

ExitCode Commands::list(std::optional<State> state) {
    for (std::optional<QString> cursor = QString(); cursor;) {
        const QString from = *cursor;
        const auto page = await<RequestPage>([&](auto then) { m_api.list(state, from, std::move(then)); });
        if (!page) {
            return m_printer.fail(page.error());
        }
        for (const RequestView& request : page->items) {
            m_printer.brief(request);
        }
        cursor = page->next;
    }
    return ExitCode::Done;
}

ExitCode Commands::withdraw(const QString& id) {
    return printFull(await<RequestView>([&](auto then) { m_api.withdraw(id, std::move(then)); }));
}

ExitCode Commands::printFull(const Result<RequestView>& request) {
    if (!request) {
        return m_printer.fail(request.error());
    }
    m_printer.full(*request);
    return ExitCode::Done;
}

} // namespace keyturn::cli
