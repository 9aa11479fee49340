#include "cli/audit_commands.h"

#include "cli/awaiting.h"
#include "cli/output_file.h"
#include "cli/platform/system.h"
#include "cli/terminal.h"
#include "client/api/oidc_browser_flow.h"
#include "client/api/policy_loading.h"
#include "core/audit/export_check.h"
#include "core/base/limits.h"
#include "core/crypto/jws.h"
#include "core/json/strict.h"
#include "core/text/visible.h"

#include <QFile>

namespace keyturn::cli {
namespace {

QStringList linesOf(const Figures& figures) {
    const auto part = [](const char* label, qint64 count, qint64 whole) {
        return QString(label).leftJustified(24) + QString("%1 of %2").arg(count).arg(whole);
    };
    QStringList lines{part("Ran without a person", figures.ranAlone, figures.ran),
                      part("Edited", figures.edited, figures.decided),
                      part("Rejected", figures.rejected, figures.decided),
                      part("Evidence requested", figures.askedForEvidence, figures.decided),
                      part("Quick approvals", figures.quickApprovals, figures.approvals),
                      part("Expired", figures.expired, figures.requests),
                      part("Failed", figures.failed, figures.requests),
                      part("Outcome unknown", figures.unknown, figures.requests)};
    for (auto tier = figures.times.begin(); tier != figures.times.end(); ++tier) {
        lines << ("Decision, " + tier.key()).leftJustified(24) + "median " + formatDuration(tier->total.median) +
                     ", 90th percentile " + formatDuration(tier->total.ninetieth);
    }
    for (auto param = figures.editedParams.begin(); param != figures.editedParams.end(); ++param) {
        lines << QString("Edits of %1 ").arg(param.key()).leftJustified(24) + QString::number(*param);
    }
    for (auto check = figures.checks.begin(); check != figures.checks.end(); ++check) {
        lines << QString("Check \"%1\": failed %2 of %3, overridden %4, unknown %5")
                     .arg(visible(check.key()), QString::number(check->failed), QString::number(check->applied),
                          QString::number(check->overridden), QString::number(check->unknown));
    }
    return lines;
}

QStringList linesOf(const Backtest& result) {
    QStringList lines{result.inWords()};
    for (const TierChange& change : result.unseen) {
        lines << "  " + change.requestId + "  " + change.tool + "  " +
                     (change.edited ? "edited" : nameOf(change.state));
    }
    for (auto check = result.checks.begin(); check != result.checks.end(); ++check) {
        lines << QString("Check \"%1\": would fail %2 of %3, of which people approved %4 unchanged; unknown %5")
                     .arg(visible(check.key()), QString::number(check->failed), QString::number(check->applied),
                          QString::number(check->overridden), QString::number(check->unknown));
    }
    return lines;
}

LogPosition positionAfter(const QJsonObject& entry) {
    return {entry["number"].toInteger(), QString::fromLatin1(merkle::leafHash(canonicalJson(entry)).toHex())};
}

} // namespace

Result<Search> rangeOfDays(const QString& first, const QString& last) {
    const auto startOf = [](const QString& day) { return parseInstant(day.trimmed() + "T00:00:00Z"); };
    const auto lastDay = startOf(last);
    if ((!first.isEmpty() && !startOf(first)) || (!last.isEmpty() && !lastDay)) {
        return Problem{Code::Invalid, "--from and --to are days such as 2026-03-31."};
    }
    if (lastDay && startOf(first) > lastDay) {
        return Problem{Code::Invalid, "--from must not be later than --to."};
    }
    return Search{.from = startOf(first), .before = lastDay ? std::optional(*lastDay + 24h) : std::nullopt};
}

ExitCode AuditCommands::signIn(const QString& username) {
    // The key is thrown away, so this sign-in can decide nothing.
    SignInBody body{.username = username, .deviceKey = SigningKey::generate().publicKey().jwk()};
    if (username.isEmpty()) {
        std::optional<client::OidcBrowserFlow> flow;
        const auto proof =
            awaitOnce<SsoProof>([&](auto then) { flow.emplace(m_api, showInBrowser, std::nullopt, then.done); });
        if (!proof) {
            return m_printer.fail(proof.error());
        }
        body.sso = *proof;
    } else {
        body.password = askSecret("Password: ");
        body.totp = askSecret("Code from your authenticator: ");
    }
    const auto answer = await<SignInAnswer>([&](auto then) { m_api.signIn(body, std::move(then)); });
    if (!answer) {
        return m_printer.fail(answer.error());
    }
    m_printer.summary({answer->token}, wire::object(*answer));
    return ExitCode::Done;
}

Result<LogPosition> positionAtEndOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(0, file.size() - ExportCheck::longestLine))) {
        return Problem{Code::Invalid, "Cannot read " + path + ": " + file.errorString() + '.'};
    }
    const QByteArray lastLine = file.read(ExportCheck::longestLine).trimmed().split('\n').last();
    const QJsonValue entry = parseOwnJson(lastLine);
    if (!lastLine.isEmpty() && entry["number"].toInteger() < 1) {
        return Problem{Code::Invalid, "The last line of " + path + " is not a whole entry of the log."};
    }
    return lastLine.isEmpty() ? LogPosition() : positionAfter(entry.toObject());
}

ExitCode AuditCommands::follow(LogPosition position, bool waits) {
    OutputFile out({});
    while (!out.hasFailed()) {
        const auto page = await<EntryPage>(
            [&](auto then) { m_api.entriesAfter(position.cursor, waits ? 30s : 0s, std::move(then)); });
        if (!page && waits && isTransient(page.error())) {
            Printer(false).problem(page.error(), "trying again");
            std::this_thread::sleep_for(2s);
            continue;
        }
        if (!page || (page->items.isEmpty() && !waits)) {
            return page ? ExitCode::Done : Printer(false).fail(page.error());
        }
        if (position.hash && !page->items.isEmpty() && page->items.first()["previous"] != *position.hash) {
            return Printer(false).fail(
                {Code::WrongState, QString("The server has another entry %1 than you have. A backup may have been "
                                           "restored. Follow the log again from its start.")
                                       .arg(position.cursor)});
        }
        QByteArray lines;
        for (const QJsonObject& entry : page->items) {
            lines += canonicalJson(entry) + '\n';
        }
        out.write(lines);
        position = page->items.isEmpty() ? position : positionAfter(page->items.last());
    }
    return out.finish();
}

ExitCode AuditCommands::download(const client::HttpCall& call, const QString& path) {
    OutputFile out(path);
    if (out.hasFailed()) {
        return out.finish();
    }
    const auto result = await<QJsonObject>([&](auto then) {
        client::HttpCall watched = call;
        watched.takePart = [&, progress = std::make_shared<Progress>()](const QByteArray& part, int percent) {
            out.write(part);
            progress->show(percent);
        };
        m_api.download(watched, std::move(then));
    });
    // The problem goes to standard error even with --json, since standard output may be the file.
    return result ? out.finish() : Printer(false).fail(result.error());
}

ExitCode AuditCommands::receipt(const QString& id, const QString& path) {
    const auto json = await<QJsonObject>([&](auto then) { m_api.receipt(id, std::move(then)); });
    if (!json) {
        return m_printer.fail(json.error());
    }
    OutputFile out(path);
    out.write(m_printer.textOf(*json));
    return out.finish();
}

ExitCode AuditCommands::insights(const Search& range) {
    constexpr int daysAPeriod = 7;
    const auto found = await<Insights>([&](auto then) { m_api.insights(range, daysAPeriod, std::move(then)); });
    if (!found) {
        return m_printer.fail(found.error());
    }
    const QString heading = "From " + formatInstant(found->whole.from) + " to " + formatInstant(found->whole.before) +
                            (found->hasGeneratedHistory ? ", with the demo's generated history" : "");
    m_printer.summary(QStringList{heading} + linesOf(found->whole.figures), wire::object(*found));
    return ExitCode::Done;
}

ExitCode AuditCommands::backtest(const QString& policyPath, const Search& range) {
    const auto content = readPolicyFile(policyPath);
    if (!content) {
        m_printer.problem({Code::Invalid, content.error()}, {});
        return ExitCode::WrongUsage;
    }
    const auto source = await<QString>([&](auto then) { client::loadPolicy(m_api, policyPath, content, then); });
    if (!source) {
        return m_printer.fail(source.error(), {});
    }
    client::downloads::BacktestReader reader;
    const client::HttpCall call = client::downloads::backtest(range, source->toUtf8());
    const auto result = await<QJsonObject>([&](auto then) {
        client::HttpCall watched = call;
        watched.takePart = [&, progress = std::make_shared<Progress>()](const QByteArray& part, int percent) {
            reader.take(part);
            progress->show(percent);
        };
        m_api.download(watched, std::move(then));
    });
    if (!result) {
        return m_printer.fail(result.error(), policyPath);
    }
    m_printer.summary(linesOf(reader.latest()), wire::object(reader.latest()));
    return ExitCode::Done;
}

} // namespace keyturn::cli
