#pragma once

#include <QJsonArray>
#include <optional>

namespace keyturn {

/// A diff as a list of `{id, action, before, after}`, with one entry for each changed record, document or file. The
/// sides of a file are its lines in the diff. None if there is no diff, or a part of it is not understood.
std::optional<QJsonArray> changesIn(const QJsonValue& diff);

} // namespace keyturn
