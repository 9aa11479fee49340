#pragma once

#include "server/connectors/connector.h"
#include "server/store/database.h"
#include "simulation/story.h"

namespace keyturn::simulation {

/// A violation, unless the database was attacked.
struct AlarmRaised : Violation {
    AlarmRaised() : Violation("The server raised an alarm about its database.") {}
};

/// Follows the audit log, and holds each entry against what people, agents and the billing system really did.
/// It must have followed the log before the company or the clock changes. Any call may throw a Violation.
class Checker {
public:
    Checker(server::Scope scope, const Company& company, Journal& journal)
        : m_scope(std::move(scope)), m_company(company), m_journal(journal) {}

    /// In the order of filing.
    const QList<Story>& stories() const { return m_stories; }
    const Story& story(const QString& id) const { return m_stories[indexOf(id)]; }
    qint64 lastEntry() const { return m_entries.size(); }

    // Before the server hears of it.
    void intends(const Intent& intent);
    void signs(const QString& statement, const Signature& signature);
    void reports(const QString& id, const QString& executor, RunResult result);

    // At the billing system.
    void previewed(const ToolCall& call, const Consequences& consequences);
    void sent(const server::Execution& execution);
    void declined(const QString& key);
    void sentInVain(const QString& key);
    void deferred(const QString& key);
    /// `consequences` are given by a billing system that compares them with the approved ones.
    void tookEffect(const QString& key, const std::optional<Consequences>& consequences);
    void read(const QString& key, const Reading& reading);

    // After the server's answer.
    void acknowledged(const QString& id, const Command& command);
    void granted(const QString& id, const command::Claim& claim, const QString& grant);
    /// The last read was applied with nothing in between. `before` is the story as that read found it.
    void heeded(const Story& before);

    void followLog();
    /// The store says what the log says.
    void compareStore();
    /// No entry has gone or changed since it was first read.
    void rereadLog();

private:
    qsizetype indexOf(const QString& id) const;
    Story& storyOf(const QString& idOrKey);
    Shown loadVersion(const Event& entry) const;
    void follow(const Event& entry);
    void followSendInVain(Story& story);
    void followFiling(const Event& entry);
    void followNewVersion(Story& story, const Event& entry);
    void followDecision(Story& story, const Event& entry);
    void followApproval(Story& story, Signature approval, const Event& entry);
    void followRetraction(Story& story, const QString& reviewer);
    void followStart(Story& story, const Event& entry);

    server::Scope m_scope;
    const Company& m_company;
    Journal& m_journal;
    QByteArrayList m_entries;
    QList<Story> m_stories;
    /// By memo.
    QHash<QString, Intent> m_intents;
    /// By tool and memo.
    QHash<QString, QList<Glimpse>> m_glimpses;
    /// By the statement's digest.
    QHash<QString, Signature> m_signatures;
    QSet<QString> m_loggedStatements;
};

} // namespace keyturn::simulation
