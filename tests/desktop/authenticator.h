#pragma once

#include <QByteArray>
#include <memory>

namespace keyturn::test {

/// A FIDO2 authenticator that speaks CTAP 2.0. It may be used from several threads.
class Authenticator {
public:
    enum class Finger { Touches, StaysAway, PullsItOut };

    /// With no PIN, it reads a fingerprint.
    static std::shared_ptr<Authenticator> create(const QByteArray& pin);
    Authenticator() = default;
    virtual ~Authenticator() = default;
    Q_DISABLE_COPY_MOVE(Authenticator)

    /// `host` tells apart those who use it at once. `kind` is a command of CTAP over USB.
    virtual void send(const void* host, std::uint8_t kind, const QByteArray& message) = 0;
    /// Empty once it is pulled out.
    virtual QByteArray receive(const void* host, std::uint8_t kind) = 0;
    virtual void setFinger(Finger finger) = 0;
    virtual void turnCounterBack() = 0;
};

} // namespace keyturn::test
