#include "core/administration/changes.h"
#include "core/audit/report.h"
#include "core/insights/backtest.h"
#include "core/insights/dataset.h"
#include "core/policy/policy_file.h"
#include "core/policy/policy_source.h"
#include "core/rules/access.h"
#include "server/api/call.h"
#include "server/store/columns.h"
#include "server/store/entries.h"
#include "server/store/requests.h"
#include "server/store/summaries.h"

namespace keyturn::server {
namespace {

constexpr int requestsAPart = 200;

/// Also brings the search rows up to date, by which the requests of a range are found.
Result<store::Range> rangeOf(const Call& call) {
    const auto search = Search::fromQuery(call.http.query);
    if (!search) {
        return search.error();
    }
    call.services.engine.updateSearchRows(call.reader.tenant());
    const store::Range range{search->from.value_or(Instant::min()), search->before.value_or(Instant::max()),
                             search->dateField};
    return range.from < range.before ? Result<store::Range>(range)
                                     : Problem{Code::Invalid, "from must be earlier than before."};
}

/// Walks through the requests of a range, some at a time.
struct Walk {
    store::Range range;
    qint64 lastEntry = 0;

    /// False at the end.
    bool visitSome(const Scope& scope, const std::function<void(const store::Summary&)>& visit) {
        const QList<store::Summary> some = store::summariesAfter(scope, range, lastEntry, requestsAPart);
        for (const store::Summary& summary : some) {
            visit(summary);
            lastEntry = summary.filedEntry;
        }
        return some.size() == requestsAPart;
    }
};

/// The report's rows of requests, then those of entries, which only auditors get, then its totals.
struct ReportParts {
    PeriodReport report;
    Walk walk;
    bool hasMoreRequests = true;
    qint64 lastListed = 0;
    bool hasBegun = false;

    bool operator()(const Call& call, QByteArray& part) {
        part += std::exchange(hasBegun, true) ? QByteArray() : report.header();
        if (hasMoreRequests) {
            hasMoreRequests = walk.visitSome(call.reader.scope(), [&](const store::Summary& summary) {
                if (const auto stored = call.reader.request(summary.requestId);
                    stored && (call.caller.readsAllRecords() || maySee(call.caller, stored->request.status))) {
                    part += report.addRequest(stored->request);
                }
            });
            return true;
        }
        const auto entries =
            call.caller.readsAllRecords()
                ? store::listedAfter(call.reader.scope(), lastListed, walk.range.from, walk.range.before, requestsAPart)
                : QList<store::EntryRow>();
        for (const store::EntryRow& row : entries) {
            if (const auto entry = fromColumn<Entry>(row.body)) {
                part += report.addEntry(*entry);
            }
            lastListed = row.number;
        }
        part += entries.isEmpty() ? report.totals() : QByteArray();
        return !entries.isEmpty();
    }
};

/// Lines of progress, and then the result. One part is replayed on another thread while the next is read.
struct BacktestParts {
    std::shared_ptr<Replay> replay;
    Walk walk;
    std::shared_future<void> replaying = {};

    bool operator()(const Call& call, QByteArray& part) {
        QList<std::pair<FiledVersion, store::Summary>> some;
        const bool hasMore = walk.visitSome(call.reader.scope(), [&](const store::Summary& summary) {
            some.emplace_back(store::uncheckedFirstVersion(call.reader.scope(), summary.requestId), summary);
        });
        if (replaying.valid()) {
            replaying.get();
        }
        Backtest& result = replay->result();
        part = wire::text(Backtest{result.replayed, result.total}) + '\n';
        replaying = std::async(std::launch::async, [replay = replay, some = std::move(some)] {
            for (const auto& [filed, summary] : some) {
                replay->take(filed, summary.state, summary.edited);
            }
        });
        if (!hasMore) {
            replaying.get();
            result.isDone = true;
            part = wire::text(result) + '\n';
        }
        return hasMore;
    }
};

Reply getReport(const Call& call) {
    if (!call.caller.readsAllRecords() && !reviewsAnything(call.caller, call.reader.policy())) {
        return Problem{Code::Forbidden, "The report is for auditors, readers and reviewers."};
    }
    const auto range = rangeOf(call);
    const QString given = call.http.query.queryItemValue("decimal").toLower();
    const auto mark = given.isEmpty() ? DecimalMark::Point : fromName<DecimalMark>(given);
    if (!range || !mark) {
        return range ? Problem{Code::Invalid, "decimal is point or comma."} : range.error();
    }

    return call.stream(
        "text/csv; charset=utf-8",
        store::countFiled(call.reader.scope(), *range, call.caller.readsAllRecords() ? nullptr : &call.caller),
        ReportParts{PeriodReport(*mark), {*range}});
}

Reply getDataset(const Call& call) {
    const auto range = rangeOf(call);
    if (!range) {
        return range.error();
    }
    const FreeText freeText =
        isOneOf(call.http.query.queryItemValue("free_text"), "1", "true") ? FreeText::Included : FreeText::LeftOut;
    return call.stream("application/jsonl", store::countFiled(call.reader.scope(), *range),
                       [walk = Walk{*range}, freeText](const Call& next, QByteArray& part) mutable {
                           return walk.visitSome(next.reader.scope(), [&](const store::Summary& summary) {
                               const auto stored = next.reader.request(summary.requestId);
                               if (!stored || stored->isDamaged) {
                                   return;
                               }
                               const Request& request = stored->request;
                               const Version first = request.current.number() == 1
                                                         ? request.current
                                                         : store::version(next.reader.scope(), request.id, 1);
                               if (const auto line = datasetLine(request, first, freeText)) {
                                   part += canonicalJson(*line) + '\n';
                               }
                           });
                       });
}

Reply getInsights(const Call& call) {
    auto range = rangeOf(call);
    if (!range) {
        return range.error();
    }
    range->before = range->before == Instant::max() ? call.reader.now : range->before;
    range->from = range->from == Instant::min() ? range->before - 91 * 24h : range->from;
    range->dateField = DateField::Filed;
    const int days = call.http.query.hasQueryItem("days") ? call.http.query.queryItemValue("days").toInt() : 7;
    if (days < 1 || (range->before - range->from) / (days * 24h) > mostPeriods) {
        return Problem{Code::Invalid,
                       QString("days is a whole number that makes at most %1 periods.").arg(mostPeriods)};
    }
    const QString wanted = call.http.query.queryItemValue("tool", QUrl::FullyDecoded);
    const auto isWanted = [&](const QString& tool, const QStringList& roles) {
        return (wanted.isEmpty() || tool == wanted) && (call.caller.isOverseer() || call.caller.holdsOneOf(roles));
    };
    QList<Observation> seen = store::observations(call.reader.scope(), *range, isWanted);
    keepOnlyMoneyThatGoesOut(seen, call.reader.policy());

    Insights insights = insightsFrom(seen, range->from, range->before, days * 24h);
    insights.hasGeneratedHistory = store::hasFiled(call.reader.scope(), historyAgent);
    return http::Response::json(insights);
}

Reply postPolicyCheck(const Call& call) {
    const auto body = call.body<PolicyCheckBody>("policy-check");
    const auto& present = call.reader.state().policyRow;
    const auto presentSource = present && call.caller.isAdministrator() ? std::optional(present->source) : std::nullopt;
    return body ? Reply(http::Response::json(examinePolicy(*body, presentSource, call.reader.context())))
                : body.error();
}

Reply postBacktest(const Call& call) {
    const auto range = rangeOf(call);
    const auto body = range ? call.body<BacktestBody>("backtest") : range.error();
    if (!body) {
        return body.error();
    }
    const auto policy = parsePolicy(body->policy.toUtf8());
    if (!policy) {
        FieldErrors errors;
        for (const LineFinding& finding : policy.error()) {
            errors.push_back({"/policy", finding.toString("policy", "error")});
        }
        return invalid(errors);
    }
    const auto replay = std::make_shared<Replay>(*policy);
    const qint64 total = replay->result().total = store::countFiled(call.reader.scope(), *range);
    return call.stream("application/jsonl", (total / requestsAPart) + 1, BacktestParts{replay, {*range}});
}

} // namespace

Routes insightRoutes() {
    return {{"GET", "/v1/audit/report", Audience::Accounts, Lane::Bulk, getReport},
            {"GET", "/v1/audit/dataset", Audience::Auditors, Lane::Bulk, getDataset},
            {"GET", "/v1/insights", Audience::People, Lane::Bulk, getInsights},
            {"POST", "/v1/policy/check", Audience::Overseers, Lane::Bulk, postPolicyCheck},
            {"POST", "/v1/backtest", Audience::Overseers, Lane::Bulk, postBacktest}};
}

} // namespace keyturn::server
