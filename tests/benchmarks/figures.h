#pragma once

#include <QElapsedTimer>
#include <QString>
#include <functional>

namespace keyturn::test {

/// Handles events without ever sleeping, which would round the figure up.
void spinUntil(const std::function<bool()>& holds);

/// Runs `once` this often, and prints the median, the 99th percentile and the worst of the milliseconds that it gives.
void report(const QString& name, int runs, const std::function<double(int run)>& once);

inline double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double millisecondsFor(const std::function<void()>& work);

/// The folder of a demo server with 100,000 generated requests. It is made once, beside the programs.
QString longHistory();
/// The same with a million closed requests, and 10,000 open refunds.
QString millionRequests();

/// A line of /proc/PID/FILE such as "Pss", in MiB.
double memoryOf(qint64 processId, const QString& file, const QByteArray& line);
/// In user and kernel mode, over all its threads.
double cpuMillisecondsOf(qint64 processId);

} // namespace keyturn::test
