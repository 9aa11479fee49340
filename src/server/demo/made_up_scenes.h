#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Scenes that are too many to write out, in the form of resources/demo/scenario.json. They are made from the stories
/// in the files beside it, and each is the same every time.
namespace keyturn::server {

/// 140 refunds, most of them ordinary.
QJsonArray mondayRefunds();
/// One payment to each regular vendor, with one approval already.
QJsonArray paymentRun();
/// 3,000 prices, in one request for each price list.
QJsonArray priceChanges();
/// A few are mistakes, and a few are right and fail a check.
QJsonObject madeUpPastScene(int number, int count);

} // namespace keyturn::server
