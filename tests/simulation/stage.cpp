#include "simulation/stage.h"

#include "core/crypto/digest.h"
#include "core/policy/policy_file.h"
#include "core/rules/signatures.h"
#include "server/engine/controls.h"
#include "server/engine/credentials.h"
#include "server/execution/runner.h"

#include <QScopeGuard>

namespace keyturn::simulation {

Stage::Stage(Host& host, Dice& chance, Journal& record, Company start, const std::function<void()>& meanwhile)
    : dice(chance), journal(record), company(std::move(start)), checker(host.scope(), company, journal),
      billing(std::make_shared<BillingSystem>(company, checker, dice, journal, meanwhile)), m_host(host),
      m_meanwhile(meanwhile) {
    m_host.connectors().set({{{tenant, connectorName}, billing}});
    m_host.reset({[this] { return company.now; }, [this] { return workerTime(); }, [this] { return nextMishap(); }});
    administer([](server::Write& write) {
        for (const Account& account : allAccounts()) {
            server::credentials::saveAccount(write, account);
            if (account.kind == AccountKind::Person) {
                server::credentials::addDevice(write, {account.name, keyOf(account.name).publicKey()});
            }
        }
    });
    activate(company.terms);
}

Stage::~Stage() {
    m_host.stop();
}

std::optional<Verdict> Stage::send(const QString& id, const Command& command) {
    m_sent.emplace_back(id, command);
    std::optional<Verdict> verdict;
    survives([&] { verdict = m_host.engine().apply(tenant, id, command).verdict; });
    if (verdict && !verdict->refusal) {
        const Request& request = verdict->request.value();
        checker.acknowledged(request.id, command);
        if (const auto* claim = std::get_if<command::Claim>(&command)) {
            checker.granted(id, *claim, verdict->grant);
        }
    }
    checker.followLog();
    return verdict;
}

void Stage::sendAgain() {
    if (m_sent.isEmpty()) {
        return;
    }
    const auto [id, command] = dice.pick(m_sent.last(std::min<qsizetype>(m_sent.size(), 3)));
    // A worker's answer is no client's call, and is never repeated.
    if (std::holds_alternative<command::Sent>(command)) {
        return;
    }
    if (const auto verdict = send(id, command); verdict && !verdict->refusal && verdict->events.isEmpty()) {
        journal.reach("a repeat changes nothing");
    }
}

void Stage::work(const QString& id) {
    const Story before = checker.story(id);
    const int steps = journal.steps;
    const int reads = billing->reads();
    const bool survived = survives([&] { advance(id); });
    if (survived && journal.steps == steps && billing->reads() > reads && before.startedAt) {
        checker.heeded(before);
    }
}

void Stage::advance(const QString& id) {
    server::Fetcher fetcher(m_host.connectors());
    m_host.takeCommit();
    ++m_workers;
    const auto done = qScopeGuard([this] { --m_workers; });
    server::Runner(m_host.engine(), m_host.connectors(), fetcher).advance(tenant, id);
}

QList<std::pair<QString, Instant>> Stage::deadlines() {
    QList<std::pair<QString, Instant>> found;
    for (const auto& row : m_host.scope().db.query(
             "SELECT id, due_at FROM requests WHERE tenant = ? AND due_at IS NOT NULL ORDER BY filed_entry",
             {tenant})) {
        found.emplace_back(row[0].toString(), Instant(Duration(row[1].toLongLong())));
    }
    return found;
}

void Stage::administer(const std::function<void(server::Write&)>& job) {
    m_administering = true;
    const auto done = qScopeGuard([this] { m_administering = false; });
    m_host.engine().run(tenant, job);
}

void Stage::activate(const Terms& terms) {
    const QByteArray text = policyText(terms, company.wiring);
    static QHash<QByteArray, Policy> parsed;
    if (!parsed.contains(text)) {
        parsed[text] = *parsePolicy(text);
    }
    administer([&](server::Write& write) { server::controls::activatePolicy(write, parsed[text], text, systemActor); });
    company.terms = terms;
    ++company.policyChanges;
}

void Stage::restartIfCrashed() {
    if (std::exchange(m_crashed, false)) {
        m_administering = true;
        m_host.restart();
        m_administering = false;
    }
}

command::Decide Stage::decision(const QString& reviewer, const QString& statement) {
    m_host.takeCommit();
    return decisionBy(reviewer, statement, m_host.engine().read(tenant));
}

// A runner's only look at the clock after a commit lies between its lease and its send.
Instant Stage::workerTime() {
    if (m_host.takeCommit() && m_workers > 0) {
        ++m_unsentLeases;
        const auto done = qScopeGuard([this] { --m_unsentLeases; });
        m_meanwhile();
    }
    return company.now;
}

const SigningKey& Stage::keyOf(const QString& name) {
    static std::map<QString, SigningKey> keys;
    const auto found = keys.find(name);
    return found != keys.end() ? found->second : keys.emplace(name, SigningKey::generate()).first->second;
}

Mishap Stage::nextMishap() {
    if (m_administering || isUnderAttack || !dice.chance(billing->temper.crashPercent)) {
        return Mishap::None;
    }
    return dice.pick({Mishap::CrashBeforeWrite, Mishap::FailureWithinWrite, Mishap::CrashAfterCommit});
}

bool Stage::survives(const std::function<void()>& call) {
    try {
        call();
        return true;
    } catch (const Crash&) {
        m_crashed = true;
    } catch (const server::StoreError& error) {
        if (isUnderAttack) {
            return false;
        }
        if (!QString::fromUtf8(error.what()).contains(mishapMessage)) {
            throw;
        }
        journal.reach(nameOf(m_host.lastMishap()));
        m_crashed = true;
    }
    return false;
}

} // namespace keyturn::simulation
