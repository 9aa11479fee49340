#pragma once

#include <QString>

namespace keyturn::server {

/// A policy's text with its schema files in it. Throws if one of them cannot be read.
QByteArray policySourceIn(const QString& path);

/// `policy check` and `policy test`. Each prints what it finds, and says whether all is well.
bool checkPolicy(const QString& path);
/// With no `casesPath`, the cases are those in the policy itself.
bool testPolicy(const QString& policyPath, const QString& casesPath);

} // namespace keyturn::server
