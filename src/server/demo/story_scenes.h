#pragma once

#include <QJsonObject>

/// Turns a story of resources/demo into a scene, with records and sources that agree with it. A story's text may have
/// placeholders such as `{invoice}`.
namespace keyturn::server {

/// A file of resources/demo, by its name without the ending.
QJsonValue demoStories(const QString& name);

/// `owed` is what the customer asks for, in major units. The story may set its own amount and currency.
QJsonObject refundScene(const QJsonValue& story, int invoiceNumber, double owed, const QString& currency);
QJsonObject paymentScene(const QJsonValue& story, int billNumber, const QJsonObject& vendor, double amount);
/// The story's articles are numbered on from `rowsBefore`.
QJsonObject priceScene(const QJsonValue& story, int rowsBefore);
QJsonObject stockScene(int number, int shortBy);

QString skuOfRow(int row);

} // namespace keyturn::server
