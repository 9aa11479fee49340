#pragma once

#include "server/review/review.h"

#include <QTimer>

namespace keyturn::server {

/// Erases what the policy's retention no longer keeps, on the thread that made it. Each erasure is an entry.
class Eraser {
public:
    Eraser(const QString& database, Writer& writer, Review& review);

private:
    /// Gives the time until the next sweep.
    Duration sweep(Write& write);

    Database m_database;
    Writer& m_writer;
    Review& m_review;
    QTimer m_due;
};

} // namespace keyturn::server
