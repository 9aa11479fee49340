#include "benchmarks/figures.h"

#include "server/store/database.h"
#include "server/store/search_filters.h"
#include "support/demo_server.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>
#include <filesystem>
#include <unistd.h>

namespace keyturn::test {

namespace {

/// Nine copies of each request with all its rows but its audit entries. They are older, and have other targets and
/// the same payees.
void multiplyByTen(DemoServer& server) {
    server::Database database(server.path("keyturn.sqlite"));
    for (const char* setting : {"journal_mode = OFF", "synchronous = OFF", "cache_size = -2000000"}) {
        database.execute(QString("PRAGMA ") + setting);
    }
    const QMap<QString, QString> changed{
        {"id", "'old' || copy || id"},
        {"request_id", "'old' || copy || request_id"},
        {"filed_entry", "filed_entry - copy * 2000000"},
        {"last_entry", "last_entry - copy * 2000000"},
        {"filed_at", "filed_at - copy * 7776000000"},
        {"recency", "recency - copy * 7776000000"},
        {"fingerprint", "lower(hex(randomblob(32)))"},
        {"verbatim_print", "lower(hex(randomblob(32)))"},
        {"subject", "CASE WHEN subject LIKE 'payee%' THEN subject ELSE subject || '/' || copy END"}};
    database.execute("CREATE TEMP TABLE past AS SELECT id AS past_id FROM requests "
                     "WHERE is_open = 0 AND needs_attention = 0 AND due_at IS NULL");
    for (const QString& table : QStringList{"requests", "versions", "decisions", "summaries", "subjects"}) {
        QStringList values;
        for (const server::Row& column : database.query("SELECT name FROM pragma_table_info(?)", {table})) {
            values << changed.value(column[0].toString(), column[0].toString());
        }
        for (int copy = 1; copy < 10; ++copy) {
            database.execute(QString("INSERT INTO %1 SELECT %2 FROM %1 WHERE %3 IN past")
                                 .arg(table, values.join(", ").replace("copy", QString::number(copy)),
                                      table == "requests" ? "id" : "request_id"));
        }
    }
    const server::StateKey unused(QByteArray(32, 0));
    const server::Scope scope{database, "demo", unused};
    const qint64 latestEntry = database.query("SELECT MAX(last_entry) FROM requests").first().first().toLongLong();
    for (const qint64 block : server::store::blocksWithoutFilter(scope, latestEntry)) {
        server::Transaction transaction(database, server::Transaction::Mode::Write);
        server::store::saveFilter(scope, block);
        transaction.commit();
    }
    database.execute("PRAGMA journal_mode = WAL");
    server.sqlWithKeys("SELECT 1");
    sync();
}

} // namespace

void spinUntil(const std::function<bool()>& holds) {
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.start(1);
    for (const QDeadlineTimer deadline(60s); !holds(); QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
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

QString millionRequests() {
    QString folder = KEYTURN_BIN_DIR "/../million";
    if (!QFile::exists(folder)) {
        DemoServer server(replaced(quickPolicy(), "max_open_requests = 500", "max_open_requests = 50000"), {"--empty"},
                          longHistory());
        for (int number = 0; number < 10'000; ++number) {
            server.file(refund("INV-" + QString::number(70'000'000 + number), QString::number(30 + (number % 400))));
        }
        server.kill();
        multiplyByTen(server);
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
