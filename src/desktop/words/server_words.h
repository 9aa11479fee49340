#pragma once

#include <QStringList>

namespace keyturn::desktop {

/// The server writes English. This gives the messages that people meet in the user's language.
struct ServerWords {
    /// A message that is not known here, such as one of a newer server or of a connector, stays as it is.
    static QString translated(const QString& message);
    /// In English, with %1 and so on for the parts that vary.
    static QStringList knownMessages();
};

} // namespace keyturn::desktop
