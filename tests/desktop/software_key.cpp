#include "desktop/software_key.h"

#include <algorithm>
#include <atomic>
#include <fido.h>

namespace keyturn::test {
namespace {

std::atomic<std::shared_ptr<Authenticator>>& usbPort() {
    static std::atomic<std::shared_ptr<Authenticator>> port;
    return port;
}

int sendToKey(fido_dev* host, std::uint8_t kind, const unsigned char* bytes, std::size_t size) {
    const auto key = usbPort().load();
    if (key) {
        key->send(host, kind, {reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size)});
    }
    return key ? 0 : -1;
}

int receiveFromKey(fido_dev* host, std::uint8_t kind, unsigned char* bytes, std::size_t room, int) {
    const auto key = usbPort().load();
    const QByteArray answer = key ? key->receive(host, kind).left(static_cast<qsizetype>(room)) : QByteArray();
    std::ranges::copy(answer, bytes);
    return answer.isEmpty() ? -1 : static_cast<int>(answer.size());
}

} // namespace

SoftwareKey::SoftwareKey(const QByteArray& pin) : m_authenticator(Authenticator::create(pin)) {}

SoftwareKey::~SoftwareKey() {
    setFinger(Finger::PullsItOut);
    unplug();
}

void SoftwareKey::plugIn() {
    usbPort().store(m_authenticator);
}

void SoftwareKey::unplug() {
    usbPort().store(nullptr);
}

void SoftwareKey::setFinger(Finger finger) {
    m_authenticator->setFinger(finger);
}

void SoftwareKey::turnCounterBack() {
    m_authenticator->turnCounterBack();
}

} // namespace keyturn::test

extern "C" int fido_dev_info_manifest(fido_dev_info_t* list, std::size_t, std::size_t* count) {
    using namespace keyturn::test;
    const fido_dev_io_t plug{[](const char*) -> void* { return &usbPort(); }, [](void*) {},
                             [](void*, unsigned char*, std::size_t, int) { return -1; },
                             [](void*, const unsigned char*, std::size_t) { return -1; }};
    const fido_dev_transport_t transport{receiveFromKey, sendToKey};
    *count = usbPort().load() ? 1 : 0;
    return fido_dev_info_set(list, 0, "software", "Keyturn", "Software key", &plug, &transport);
}
