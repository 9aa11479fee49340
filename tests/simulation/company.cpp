#include "simulation/company.h"

namespace keyturn::simulation {
namespace {

QString usd(int dollars) {
    return QString(R"({ USD = "%1.00" })").arg(dollars);
}

QString inSeconds(Duration duration) {
    return QString(R"("%1s")").arg(duration / 1s);
}

QString stepsLine(const Terms& terms) {
    const QString line =
        "steps = [{ name = 'Check', roles = ['clerk'], only_if_reviewed = true, escalate_after = %1, "
        "escalate_to = ['lead'] }, { name = 'Release', roles = ['lead'], when = 'impact.amount > %2' }]";
    return terms.leadsStepAbove ? line.arg(inSeconds(escalateAfter)).arg(*terms.leadsStepAbove) : QString();
}

QStringList toolLines(const QString& name, const Terms& terms, Wiring wiring) {
    return {"[[tools]]",
            "name = '" + name + "'",
            "version = 'v1'",
            "class = 'money_out'",
            "tier = '" + nameOf(terms.tier) + "'",
            "reversible = true",
            "reviewers = ['clerk', 'lead']",
            terms.dualNeedsLead ? "owner_role = 'lead'" : "",
            wiring == Wiring::NoConnector ? "" : "connector = '" + connectorName + "'",
            "watch_for = '30m'",
            "step_up_above = " + usd(terms.stepUpAbove),
            "edit_tolerance = " + usd(editTolerance),
            "impact = { amount = 'amount', fixed_currency = 'USD', target = 'invoice' }",
            "bounds = [{ name = 'Large', tier = 'dual', amount_above = " + usd(terms.dualAbove) + " }]",
            "schema = '" + QString::fromUtf8(paramsSchema()) + "'",
            stepsLine(terms)};
}

} // namespace

QByteArray paramsSchema() {
    return R"({"type": "object", "properties": {"memo": {"type": "string"}, "invoice": {"type": "string"}, )"
           R"j("amount": {"type": "string", "format": "decimal(10,2)"}}})j";
}

QByteArray policyText(const Terms& terms, Wiring wiring) {
    QStringList lines{"format = 1",
                      "[defaults]",
                      "decide_within = " + inSeconds(decideWithin),
                      "execute_within = " + inSeconds(terms.executeWithin),
                      "recall_window = " + inSeconds(terms.recallWindow),
                      "[roles.clerk]",
                      "approve_up_to = " + usd(terms.clerksLimit),
                      "delegate_to = ['clerk', 'lead']",
                      "[roles.lead]",
                      terms.clerksStandInForLeads ? "delegate_to = ['clerk', 'lead']" : "delegate_to = ['lead']"};
    lines << toolLines(undoTool, terms, wiring) << toolLines(refundTool, terms, wiring)
          << "undo = { tool = '" + undoTool + "@v1', params = ['memo', 'invoice', 'amount'] }";
    if (terms.ceilingTotal) {
        lines << "[tools.ceiling]" << "tier = '" + nameOf(terms.ceilingTier) + "'" << "up_to = " + usd(ceilingEach)
              << "total = " + usd(*terms.ceilingTotal) << "within = " + inSeconds(ceilingPeriod);
    }
    return lines.join('\n').toUtf8();
}

QList<Account> allAccounts() {
    QList<Account> accounts{{.name = outsider, .roles = {"auditor"}}};
    for (const QString& name : clerks + leads) {
        accounts.push_back({.name = name, .roles = {leads.contains(name) ? "lead" : "clerk"}});
    }
    for (const QString& name : agents + executors) {
        const AccountKind kind = agents.contains(name) ? AccountKind::Agent : AccountKind::Executor;
        accounts.push_back({.name = name, .kind = kind, .tools = {"*"}});
    }
    return accounts;
}

QJsonObject callParams(const QString& memo, const QString& invoice, int dollars) {
    return {{"memo", memo}, {"invoice", invoice}, {"amount", QString::number(dollars) + ".00"}};
}

int dollarsIn(const QJsonObject& params) {
    return params["amount"].toString().section('.', 0, 0).toInt();
}

} // namespace keyturn::simulation
