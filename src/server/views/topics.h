#pragma once

#include "core/request/view.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// A held call waits for topics, and a commit wakes only those that it concerns. A request's id is a topic too.

/// Every feed is woken this often, so that no cursor falls out of the feed's window while its call is held.
constexpr qint64 entriesBetweenCatchUps = feedWindow * 2 / 5;

/// For a caller who is not known yet. Every commit wakes it.
inline const QString anyChangeTopic = "*";
QString tenantTopic(const QString& tenant);
/// For a request that is no longer under way. Its id is the topic for any change of it.
QString settledTopic(const QString& requestId);

/// What this viewer's feed waits for. It mirrors `maySee`.
QStringList feedTopics(const QString& tenant, const Account& viewer);
QStringList topicsWokenBy(const News& news);

} // namespace keyturn::server
