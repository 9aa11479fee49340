#pragma once

#include <QString>

namespace keyturn::server {

/// Argon2id, which takes 64 MiB and a good part of a second.
QString hashPassword(const QString& password);
bool isPasswordOf(const QString& hash, const QString& password);

} // namespace keyturn::server
