#include "server/views/topics.h"

namespace keyturn::server {

QString tenantTopic(const QString& tenant) {
    return "tenant " + tenant;
}

QString settledTopic(const QString& requestId) {
    return "settled " + requestId;
}

QStringList feedTopics(const QString& tenant, const Account& viewer) {
    QStringList topics{tenantTopic(tenant)};
    if (viewer.kind == AccountKind::Agent) {
        topics << tenant + " agent " + viewer.name;
    } else if (viewer.isAuditor() || viewer.kind == AccountKind::Executor) {
        for (const QString& tool : viewer.isAuditor() ? QStringList{"*"} : viewer.tools) {
            topics << tenant + " tool " + tool;
        }
    } else {
        for (const QString& role : viewer.roles + viewer.delegatedRoles) {
            topics << tenant + " role " + role;
        }
    }
    return topics;
}

QStringList topicsWokenBy(const News& news) {
    QSet<QString> topics{anyChangeTopic};
    if (news.concernsEveryone || news.entry / entriesBetweenCatchUps != news.entryBefore / entriesBetweenCatchUps) {
        topics << tenantTopic(news.tenant);
    }
    for (const store::RowPtr& row : news.rows) {
        if (row->lastEntry > news.entryBefore) {
            topics << row->id << news.tenant + " tool *" << news.tenant + " tool " + row->tool
                   << news.tenant + " agent " + row->agent.value_or(QString());
            if (!isUnderWay(row->state)) {
                topics << settledTopic(row->id);
            }
            for (const QString& role : row->reviewerRoles) {
                topics << news.tenant + " role " + role;
            }
        }
    }
    return topics.values();
}

} // namespace keyturn::server
