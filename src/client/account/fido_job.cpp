#include "client/account/fido_job.h"

#include "client/platform/system.h"
#include "core/crypto/digest.h"

#include <QCborValue>
#include <fido.h>

namespace keyturn::client {

namespace {

template <class T, void (*Free)(T**)>
struct FidoDeleter {
    void operator()(T* object) const { Free(&object); }
};
using FidoAssertion = std::unique_ptr<fido_assert_t, FidoDeleter<fido_assert_t, fido_assert_free>>;
using FidoCredential = std::unique_ptr<fido_cred_t, FidoDeleter<fido_cred_t, fido_cred_free>>;

constexpr int touchTimeoutMs = 60'000;

std::shared_ptr<fido_dev> ownDevice(fido_dev* device) {
    return {device, [](fido_dev* one) {
                if (one != nullptr) {
                    fido_dev_close(one);
                }
                fido_dev_free(&one);
            }};
}

const unsigned char* dataOf(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

std::size_t sizeOf(const QByteArray& bytes) {
    return static_cast<std::size_t>(bytes.size());
}

QByteArray bytesAt(const unsigned char* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

Problem keyProblem(const QString& reason) {
    return {Code::KeyRefused, reason};
}

FidoAssertion assertionFor(const webauthn::Site& site, const QByteArray& clientData, const QStringList& credentialIds) {
    FidoAssertion assertion(fido_assert_new());
    fido_assert_set_rp(assertion.get(), site.rpId.toUtf8().constData());
    fido_assert_set_clientdata(assertion.get(), dataOf(clientData), sizeOf(clientData));
    for (const QString& id : credentialIds) {
        const QByteArray bytes = fromBase64Url(id);
        fido_assert_allow_cred(assertion.get(), dataOf(bytes), sizeOf(bytes));
    }
    return assertion;
}

} // namespace

Result<FidoJob::Answer> FidoJob::run() {
    fido_init(0);
    const auto choice = systemAsksForKeyPin ? openWindowsHello() : choosePluggedInKey();
    if (!choice) {
        return choice.error();
    }
    fido_dev* device = choice->device.get();
    // CTAP takes a PIN in this normal form.
    const QByteArray pin = m_order.pin.normalized(QString::NormalizationForm_C).toUtf8();
    if (!systemAsksForKeyPin && !fido_dev_has_uv(device) && (pin.isEmpty() || !fido_dev_has_pin(device))) {
        return problemOf(fido_dev_has_pin(device) ? FIDO_ERR_PIN_REQUIRED : FIDO_ERR_PIN_NOT_SET, device);
    }
    {
        const std::lock_guard lock(m_mutex);
        if (m_isCancelled) {
            return problemOf(FIDO_ERR_KEEPALIVE_CANCEL, device);
        }
        m_waiting = choice->device;
    }
    const QByteArray clientData = webauthn::clientDataFor(m_order.ceremony, m_order.challenge, m_order.site);
    const char* given = pin.isEmpty() ? nullptr : pin.constData();
    auto answer = m_order.ceremony == webauthn::Ceremony::Get ? getAssertion(*choice, clientData, given)
                                                              : makeCredential(device, clientData, given);
    const std::lock_guard lock(m_mutex);
    m_waiting.reset();
    return answer;
}

void FidoJob::cancel() {
    const std::lock_guard lock(m_mutex);
    m_isCancelled = true;
    if (m_waiting) {
        fido_dev_cancel(m_waiting.get());
    }
}

Result<QList<FidoJob::Device>> FidoJob::openDevices() {
    constexpr std::size_t mostDevices = 16;
    const std::shared_ptr<fido_dev_info_t> list(fido_dev_info_new(mostDevices),
                                                [](fido_dev_info_t* all) { fido_dev_info_free(&all, mostDevices); });
    std::size_t count = 0;
    fido_dev_info_manifest(list.get(), mostDevices, &count);
    QList<Device> devices;
    QString reason = tr("No security key is plugged in.");
    for (std::size_t index = 0; index < count; ++index) {
        const Device device = ownDevice(fido_dev_new_with_info(fido_dev_info_ptr(list.get(), index)));
        if (!device || fido_dev_set_timeout(device.get(), touchTimeoutMs) != FIDO_OK ||
            fido_dev_open_with_info(device.get()) != FIDO_OK) {
            reason = tr(
                "The security key cannot be opened. Another program may be using it, or you may lack the permission.");
        } else if (!fido_dev_is_fido2(device.get())) {
            reason = tr("This key knows only U2F, and cannot check a PIN. Use a FIDO2 key.");
        } else {
            devices << device;
        }
    }
    return devices.isEmpty() ? Result<QList<Device>>(keyProblem(reason)) : devices;
}

Result<FidoJob::Choice> FidoJob::openWindowsHello() const {
    const Device device = ownDevice(fido_dev_new());
    if (!device || fido_dev_set_timeout(device.get(), 2 * touchTimeoutMs) != FIDO_OK ||
        fido_dev_open(device.get(), "windows://hello") != FIDO_OK) {
        return keyProblem(tr("This Windows cannot use security keys. They need Windows 10, version 1903, or later."));
    }
    return Choice{device, m_order.credentialIds};
}

Result<FidoJob::Choice> FidoJob::choosePluggedInKey() const {
    const auto devices = openDevices();
    if (!devices) {
        return devices.error();
    }
    const bool isNew = m_order.ceremony == webauthn::Ceremony::Create;
    QList<Choice> possible;
    for (const Device& device : *devices) {
        const auto held = credentialsOn(device.get());
        if (!isNew && held && !held->isEmpty()) {
            return Choice{device, *held};
        }
        if (!held || (isNew && held->isEmpty())) {
            possible.push_back({device, m_order.credentialIds});
        }
    }
    if (possible.size() > 1) {
        return keyProblem(tr("Several security keys are plugged in. Leave only the one that you mean."));
    }
    return possible.isEmpty()
               ? Result<Choice>(problemOf(isNew ? FIDO_ERR_CREDENTIAL_EXCLUDED : FIDO_ERR_NO_CREDENTIALS, nullptr))
               : possible.first();
}

std::optional<QStringList> FidoJob::credentialsOn(fido_dev* device) const {
    for (const QString& id : m_order.credentialIds) {
        const FidoAssertion probe = assertionFor(m_order.site, "{}", {id});
        fido_assert_set_up(probe.get(), FIDO_OPT_FALSE);
        if (const int status = fido_dev_get_assert(device, probe.get(), nullptr); status != FIDO_ERR_NO_CREDENTIALS) {
            return status == FIDO_OK ? std::optional(QStringList{id}) : std::nullopt;
        }
    }
    return QStringList();
}

Result<FidoJob::Answer> FidoJob::getAssertion(const Choice& choice, const QByteArray& clientData,
                                              const char* pin) const {
    const FidoAssertion assertion = assertionFor(m_order.site, clientData, choice.credentialIds);
    fido_assert_t* made = assertion.get();
    fido_assert_set_uv(made, pin == nullptr ? FIDO_OPT_TRUE : FIDO_OPT_OMIT);
    if (const int status = fido_dev_get_assert(choice.device.get(), made, pin); status != FIDO_OK) {
        return problemOf(status, choice.device.get());
    }
    // A key may leave the id out when it was offered only one. libfido2 gives the data wrapped in CBOR.
    const QByteArray id = bytesAt(fido_assert_id_ptr(made, 0), fido_assert_id_len(made, 0));
    const QByteArray data =
        QCborValue::fromCbor(bytesAt(fido_assert_authdata_ptr(made, 0), fido_assert_authdata_len(made, 0)))
            .toByteArray();
    return Answer{id.isEmpty() ? choice.credentialIds.value(0) : base64Url(id),
                  {base64Url(clientData), base64Url(data),
                   base64Url(bytesAt(fido_assert_sig_ptr(made, 0), fido_assert_sig_len(made, 0)))}};
}

Result<FidoJob::Answer> FidoJob::makeCredential(fido_dev* device, const QByteArray& clientData, const char* pin) const {
    const FidoCredential credential(fido_cred_new());
    fido_cred_t* made = credential.get();
    const QByteArray name = m_order.username.toUtf8();
    const QByteArray userId = sha256(name);
    fido_cred_set_type(made, COSE_ES256);
    fido_cred_set_clientdata(made, dataOf(clientData), sizeOf(clientData));
    fido_cred_set_rp(made, m_order.site.rpId.toUtf8().constData(), "Keyturn");
    fido_cred_set_user(made, dataOf(userId), sizeOf(userId), name.constData(), name.constData(), nullptr);
    fido_cred_set_uv(made, pin == nullptr ? FIDO_OPT_TRUE : FIDO_OPT_OMIT);
    // Windows chooses the key, so it must know which ones the person has added.
    for (const QString& id : systemAsksForKeyPin ? m_order.credentialIds : QStringList()) {
        const QByteArray bytes = fromBase64Url(id);
        fido_cred_exclude(made, dataOf(bytes), sizeOf(bytes));
    }
    if (const int status = fido_dev_make_cred(device, made, pin); status != FIDO_OK) {
        return problemOf(status, device);
    }
    return Answer{base64Url(bytesAt(fido_cred_id_ptr(made), fido_cred_id_len(made))),
                  {base64Url(clientData),
                   base64Url(bytesAt(fido_cred_authdata_raw_ptr(made), fido_cred_authdata_raw_len(made))),
                   {}}};
}

Problem FidoJob::problemOf(int status, fido_dev* device) {
    switch (status) {
    case FIDO_ERR_PIN_INVALID: {
        int tries = 0;
        const bool isKnown = fido_dev_get_retry_count(device, &tries) == FIDO_OK;
        return keyProblem(tr("The PIN is wrong.") +
                          (isKnown ? ' ' + tr("The key allows %Ln more attempt(s).", nullptr, tries) : QString()));
    }
    case FIDO_ERR_PIN_REQUIRED:
        return keyProblem(tr("Type the key's PIN."));
    case FIDO_ERR_PIN_NOT_SET:
        return keyProblem(tr("This key has no PIN. Set one with its maker's program, or in your browser's settings."));
    case FIDO_ERR_PIN_AUTH_BLOCKED:
        return keyProblem(tr("The PIN was wrong three times. Unplug the key and plug it in again."));
    case FIDO_ERR_PIN_BLOCKED:
        return keyProblem(tr("The key is locked after too many wrong PINs. Use another key, or ask an administrator to "
                             "revoke this one."));
    case FIDO_ERR_UV_INVALID:
    case FIDO_ERR_UV_BLOCKED:
        return keyProblem(tr("The key did not recognise the fingerprint. Type its PIN."));
    case FIDO_ERR_NO_CREDENTIALS:
        return keyProblem(tr("The security key that is plugged in does not belong to this account."));
    case FIDO_ERR_CREDENTIAL_EXCLUDED:
        return keyProblem(tr("You have added this key already. Plug in the new one."));
    case FIDO_ERR_ACTION_TIMEOUT:
    case FIDO_ERR_USER_ACTION_TIMEOUT:
        return keyProblem(tr("The key was not touched in time."));
    case FIDO_ERR_KEEPALIVE_CANCEL:
    case FIDO_ERR_OPERATION_DENIED:
        return keyProblem(tr("The key's prompt was cancelled, or the key was not touched in time."));
    case FIDO_ERR_NOT_ALLOWED:
        return keyProblem(tr("No security key of this account was found."));
    case FIDO_ERR_RX:
    case FIDO_ERR_TX:
        return keyProblem(tr("The security key was unplugged, or has stopped answering."));
    default:
        // Of Windows Hello's many errors, libfido2 names only a few.
        if (systemAsksForKeyPin && status == FIDO_ERR_INTERNAL) {
            return keyProblem(tr(
                "Windows could not use the key. It may have waited too long, or you may have added this key already."));
        }
        return keyProblem(tr("The security key failed: %1").arg(QString::fromLatin1(fido_strerr(status))));
    }
}

} // namespace keyturn::client
