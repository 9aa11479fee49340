#include "core/json/frozen_object.h"

#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

namespace keyturn {

FrozenObject FrozenObject::fromCanonical(QByteArray text) {
    FrozenObject frozen;
    frozen.m_form = std::move(text);
    return frozen;
}

QJsonObject FrozenObject::object() const {
    const auto* text = std::get_if<QByteArray>(&m_form);
    return text != nullptr ? parseOwnJson(*text).toObject() : std::get<QJsonObject>(m_form);
}

QByteArray FrozenObject::canonical() const {
    const auto* text = std::get_if<QByteArray>(&m_form);
    return text != nullptr ? *text : canonicalJson(std::get<QJsonObject>(m_form));
}

QString FrozenObject::digest() const {
    return sha256Hex(canonical());
}

} // namespace keyturn
