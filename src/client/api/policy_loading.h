#pragma once

#include "client/api/api.h"

namespace keyturn::client {

/// Gives the text of the policy in this file, with its schema files put in. Only the server reads TOML, so it says
/// which files those are. A policy with errors is `Invalid`, with one error on each line of the detail.
/// `content` is what `readPolicyFile` gave for `path`.
void loadPolicy(Api& api, const QString& path, const Result<QByteArray, QString>& content,
                const Callback<QString>& then);

} // namespace keyturn::client
