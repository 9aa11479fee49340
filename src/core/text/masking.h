#pragma once

#include "core/text/pattern.h"

namespace keyturn {

inline const QString maskMark = "[masked]";

/// Free text without its card numbers, secrets and matches of the policy's own patterns. Masking it again changes
/// nothing more.
QString masked(QString text, const QList<Pattern>& policyPatterns = {});

/// Whether a field of this name holds a secret, as `db_password` and `AWS_SECRET_ACCESS_KEY` do.
bool namesASecret(const QString& name);

} // namespace keyturn
