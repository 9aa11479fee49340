#include "simulation/stage.h"

#include "core/crypto/digest.h"
#include "server/execution/runner.h"
#include "server/review/controls.h"
#include "server/store/accounts.h"

namespace keyturn::simulation {

Stage::Stage(Host& host, Dice& chance, Journal& record, Company start, const std::function<void()>& meanwhile)
    : dice(chance), journal(record), company(std::move(start)), checker(host.scope(), company, journal),
      billing(std::make_shared<BillingSystem>(company, checker, dice, journal, meanwhile)), m_host(host),
      m_meanwhile(meanwhile) {
    m_connectors.add(tenant, connectorName, billing);
    m_host.reset([this] { return company.now; }, [this] { return nextMishap(); });
    administer([](server::Write& write) {
        for (const Account& account : allAccounts()) {
            server::store::saveAccount(write.scope, account);
            if (account.kind == AccountKind::Person) {
                server::store::addDeviceKey(write.scope, {account.name, keyOf(account.name).publicKey()}, write.now);
            }
        }
    });
    activate(company.terms);
    restartIfCrashed();
}

std::optional<Verdict> Stage::send(const QString& id, const Command& command) {
    m_sent.emplace_back(id, command);
    std::optional<Verdict> verdict;
    survives([&] { verdict = m_review->apply(tenant, id, command).verdict; });
    if (verdict && !verdict->refusal) {
        const Request& request = verdict->request.value();
        checker.acknowledged(request.id, command);
        if (const auto* claim = std::get_if<command::Claim>(&command)) {
            checker.granted(id, *claim, request.status.run.value().grant);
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
    const qint64 writes = m_host.writes();
    server::Runner runner(*m_review, m_connectors);
    m_host.takeCommit();
    const bool survived = survives([&] {
        // Each of the two loads the request to see what is due, so the likelier one goes first.
        runner.advance(m_host.scope(), id);
        if (m_host.writes() == writes) {
            runner.revalidateUnlessConnectorIsDue(m_host.scope(), id);
        }
    });
    if (survived && journal.steps == steps && billing->reads() > reads) {
        checker.heeded(before);
    }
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
    m_host.writer().run(tenant, job);
    m_administering = false;
}

void Stage::activate(const Terms& terms) {
    const QByteArray text = policyText(terms, company.wiring);
    administer([&](server::Write& write) {
        server::controls::activatePolicy(write, {.sha256 = sha256Hex(text)}, text, systemActor);
    });
    company.terms = terms;
    ++company.policyChanges;
}

void Stage::restartIfCrashed() {
    if (!std::exchange(m_crashed, false)) {
        return;
    }
    // The runner's only look at the clock after a commit lies between its lease and its send.
    m_review.emplace(m_host.writer(), m_connectors, keyOf(systemActor), [this] {
        if (m_host.takeCommit()) {
            ++m_unsentLeases;
            m_meanwhile();
            --m_unsentLeases;
        }
        return company.now;
    });
}

const SigningKey& Stage::keyOf(const QString& name) {
    static std::map<QString, SigningKey> keys;
    const auto found = keys.find(name);
    return found != keys.end() ? found->second : keys.emplace(name, SigningKey::generate()).first->second;
}

Mishap Stage::nextMishap() {
    if (m_administering || !dice.chance(billing->temper.crashPercent)) {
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
        if (!QString::fromUtf8(error.what()).contains(mishapMessage)) {
            throw;
        }
        journal.reach(nameOf(m_host.lastMishap()));
        m_crashed = true;
    }
    return false;
}

} // namespace keyturn::simulation
