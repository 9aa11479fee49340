#pragma once

#include <QJsonArray>

namespace keyturn {

/// A record for each table and tool that differs between two valid policies. Comments and layout are left out.
QJsonArray policyDiff(const QByteArray& before, const QByteArray& after);

} // namespace keyturn
