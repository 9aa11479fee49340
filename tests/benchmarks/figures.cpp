#include "benchmarks/figures.h"

#include "support/demo_server.h"

#include <filesystem>

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace keyturn::test {

void spinUntil(const std::function<bool()>& holds) {
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.start(1);
    for (const QDeadlineTimer deadline(20s); !holds(); QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        if (deadline.hasExpired()) {
            qFatal("What was to be measured never happened.");
        }
    }
}

void report(const QString& name, int runs, const std::function<double(int)>& once) {
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        times << once(run);
    }
    std::ranges::sort(times);
    qInfo("%-48s median %8.3f ms, p99 %8.3f ms, worst %8.3f ms, %d runs", qPrintable(name), times[runs / 2],
          times[runs * 99 / 100], times.last(), runs);
}

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return millisecondsOf(timer);
}

QString longHistory() {
    QString folder = KEYTURN_BIN_DIR "/../history";
    if (!QFile::exists(folder)) {
        DemoServer server(quickPolicy(), {"--empty", "--history", "100000"});
        server.kill();
        std::filesystem::copy(server.path({}).toStdString(), folder.toStdString(),
                              std::filesystem::copy_options::recursive);
    }
    return folder;
}

double memoryOf(qint64 processId, const QString& file, const QByteArray& line) {
    const QByteArray text = contentOf(QString("/proc/%1/%2").arg(processId).arg(file));
    return text.mid(text.indexOf('\n' + line + ':')).simplified().split(' ').value(1).toDouble() / 1024;
}

double cpuMillisecondsOf(qint64 processId) {
    clockid_t clock = 0;
    timespec used{};
    clock_getcpuclockid(static_cast<pid_t>(processId), &clock);
    clock_gettime(clock, &used);
    return (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
}

} // namespace keyturn::test
