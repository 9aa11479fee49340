#pragma once

#include "client/api/api.h"

#include <QEventLoop>
#include <thread>

namespace keyturn::cli {

template <class T>
Result<T> awaitOnce(const auto& start) {
    QEventLoop loop;
    std::optional<Result<T>> result;
    start(client::Callback<T>{&loop, [&](const Result<T>& answer) {
                                  result = answer;
                                  loop.quit();
                              }});
    // A failure may come at once, such as for a file that cannot be read.
    if (!result) {
        loop.exec();
    }
    return result.value();
}

/// Waits out a rate limit or an overload, for up to half a minute. Neither answer has done anything.
template <class T>
Result<T> await(const auto& start) {
    constexpr int mostTries = 120;
    for (int tries = 1;; ++tries) {
        Result<T> result = awaitOnce<T>(start);
        if (result || tries == mostTries || !isOneOf(result.error().code, Code::RateLimited, Code::Busy)) {
            return result;
        }
        std::this_thread::sleep_for(250ms);
    }
}

} // namespace keyturn::cli
