#pragma once

#include <QMap>
#include <QStringList>
#include <stdexcept>

namespace keyturn::simulation {

/// A promise was broken.
struct Violation : std::runtime_error {
    explicit Violation(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// What happened in one interleaving. It holds no random id, so one seed always gives the same lines.
struct Journal {
    QStringList lines;
    /// How often each path was taken.
    QMap<QString, int> paths;
    int steps = 0;

    void reach(const QString& path) {
        ++paths[path];
        lines << "    " + path;
    }
};

} // namespace keyturn::simulation
