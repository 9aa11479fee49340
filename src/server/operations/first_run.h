#pragma once

#include "server/configuration/data_folder.h"

namespace keyturn::server {

struct FirstRun {
    QString url;
    /// With none, all addresses at the URL's port.
    QString listen;
    QString administrator;
    /// With none of these three, the server gets a CA of its own.
    QString certificate;
    QString privateKey;
    QString authority;
};

/// Makes the configuration, the keys, the certificate, the starter policy and the first administrator.
void initialise(const QString& folderPath, const FirstRun& given);

/// Turns a policy's headlines, shown facts, checks and sources of evidence into comments. It reads line by line, so a
/// headline must have one line, and no line of a long string may begin with a bracket.
QByteArray withLookupsCommentedOut(const QByteArray& policy);

/// With no connector, since a new server has none, and so with no look-ups.
QByteArray starterPolicyForOwnExecutor();

} // namespace keyturn::server
