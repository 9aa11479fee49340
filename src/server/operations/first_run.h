#pragma once

#include "server/operations/data_folder.h"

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

/// With no connector, since a new server has none.
QByteArray starterPolicyForOwnExecutor();

} // namespace keyturn::server
