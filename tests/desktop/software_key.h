#pragma once

#include <QByteArray>
#include <memory>

namespace keyturn::test {

/// A FIDO2 authenticator, which libfido2 speaks CTAP 2.0 with. The test program has its own `fido_dev_info_manifest`,
/// which lists the key that is plugged in and no real device.
class SoftwareKey {
public:
    enum class Finger { Touches, StaysAway, PullsItOut };

    /// With no PIN, it reads a fingerprint.
    explicit SoftwareKey(QByteArray pin = {});
    ~SoftwareKey();
    Q_DISABLE_COPY_MOVE(SoftwareKey)

    /// In place of any other.
    void plugIn();
    static void unplug();
    void setFinger(Finger finger);
    /// As a copy of it would be.
    void turnCounterBack();

    class Authenticator;

private:
    std::shared_ptr<Authenticator> m_authenticator;
};

} // namespace keyturn::test
