#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Scenes that are too many to write out, in the form of resources/demo/scenario.json. Each is the same every time.
namespace keyturn::server {

/// 140 refunds, most of them ordinary.
QJsonArray mondayRefunds();
/// A dozen vendor payments with one approval each. One was filed before, to another payee.
QJsonArray paymentRun();
QJsonObject pastScene(int number, int count);

} // namespace keyturn::server
