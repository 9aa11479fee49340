#include "server/shop.h"

#include <QDeadlineTimer>

namespace keyturn::test {
namespace {

std::unique_ptr<QProcess> startedPsql(const QString& url, const QString& statements) {
    auto psql = std::make_unique<QProcess>();
    psql->start("psql", {"--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set", "ON_ERROR_STOP=1", url});
    psql->write(statements.toUtf8() + ";\n");
    return psql;
}

QByteArray policyWith(const QByteArray& tables) {
    return "format = 1\ndefaults.recall_window = '0s'\nagents.max_requests_per_second = 10000\nroles.ops = {}\n"
           "roles.finance = {}\nroles.finance_lead = {}\n" +
           tables +
           Shop::sqlTool("own", "{statement_from = 'sql', tables = ['items', 'public.parts', '\"Odd Name\"']}");
}

} // namespace

Shop::Shop(const QByteArray& tables) : server(policyWith(tables), {"--empty", "--connector", "shop=" + url()}) {}

QByteArray Shop::sqlTool(const QByteArray& name, const QByteArray& sql, TomlKeys changes) {
    changes.insert({{"connector", "'shop'"}, {"impact", ""}, {"sql", sql}});
    return toolTable(name, changes);
}

QString Shop::sql(const QString& statements) const {
    const auto psql = startedPsql(url(), statements);
    psql->closeWriteChannel();
    if (!psql->waitForFinished(60'000) || psql->exitCode() != 0) {
        qFatal("psql: %s", psql->readAllStandardError().constData());
    }
    return QString::fromUtf8(psql->readAllStandardOutput()).trimmed();
}

std::unique_ptr<QProcess> Shop::begin(const QString& statements) const {
    auto psql = startedPsql(url(), "BEGIN; " + statements + ";\n\\echo done\n");
    if (!psql->waitForReadyRead(60'000)) {
        qFatal("psql: %s", psql->readAllStandardError().constData());
    }
    return psql;
}

QString Shop::run(const QJsonValue& request) {
    const Answer approved = server.reviewer("ops").approve(request);
    if (approved.status != 200) {
        return approved.verdict();
    }
    for (const QDeadlineTimer deadline(60s);;) {
        const QJsonValue latest = server.getAs("ops", Driver::pathOf(request, "?wait=1")).json;
        const QString state = latest["state"].toString();
        if (!isOneOf(state, "approved", "executing", "verifying") || deadline.hasExpired()) {
            return (state + ' ' + latest["outcome"]["cause"].toString()).trimmed();
        }
    }
}

QJsonArray Shop::rowsOf(const QJsonValue& request) {
    const QJsonValue view = server.getAs("ops", Driver::pathOf(request)).json;
    return (view["lookups"]["diff"].isObject() ? view["lookups"]["diff"] : view["card"]["dry_run"]["diff"])["records"]
        .toArray();
}

} // namespace keyturn::test
