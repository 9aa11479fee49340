#pragma once

#include <QJsonObject>
#include <QMap>

namespace keyturn::test {

/// Valid proposals that cost the most in different ways. At a `share` of 1, each is just within a limit.
/// They need the starter policy and `toolTable("own")`.
QMap<QString, QByteArray> largeProposals(double share);

} // namespace keyturn::test
