#pragma once

#include "core/policy/policy_file.h"

namespace keyturn {

/// The content of a file of at most 1 MiB, or the reason why there is none.
Result<QByteArray, QString> readLimitedFile(const QString& path);

/// Reads a policy's file, and puts the schemas that it names with `schema_file` into its text. That text is what
/// administrators approve and the server stores. Every line stays where it was.
Result<QByteArray, LineFindings> readPolicySource(const QString& path);

} // namespace keyturn
