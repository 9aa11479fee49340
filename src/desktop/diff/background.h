#pragma once

#include <QFutureWatcher>
#include <QJsonValue>
#include <QPromise>
#include <QThreadPool>

namespace keyturn::desktop {

/// Whether comparing or listing this could take longer than a frame. Finding that out does not.
bool isLargeJson(const QJsonValue& json);

/// Gives `then` what `work` returns: at once, or for large work from the event loop, unless `owner` is gone by then.
template <class Work, class Then>
void whenComputed(bool isLarge, QObject* owner, Work work, Then then) {
    using Value = std::invoke_result_t<Work>;
    if (!isLarge) {
        then(work());
        return;
    }
    const auto promise = std::make_shared<QPromise<Value>>();
    auto* watcher = new QFutureWatcher<Value>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, then = std::move(then)] {
        watcher->deleteLater();
        then(watcher->result());
    });
    promise->start();
    watcher->setFuture(promise->future());
    // Someone who goes down the list leaves work behind that no one waits for.
    QObject::connect(watcher, &QObject::destroyed, [future = promise->future()]() mutable { future.cancel(); });
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        if (!promise->isCanceled()) {
            promise->addResult(work());
        }
        promise->finish();
    });
}

} // namespace keyturn::desktop
