#pragma once

#include <QJsonObject>

/// The customers and vendors of the demo's company, from resources/demo/companies.json.
namespace keyturn::server {

/// From 0 to just under `below`, and always the same for one seed.
int madeUpNumber(const QString& seed, int below);

/// Neighbouring numbers give different names.
QString customerName(int number);
QString goodsName(int number);
/// `{id, name, since}`
QJsonObject customerNamed(const QString& name);

/// The number of vendors that the company has paid before.
int regularVendorCount();
/// `{id, name, goods, account, phone}`. Past the regular vendors it has only an id, which is also its name.
QJsonObject vendorNumber(int number);
QJsonObject vendorWithId(const QString& id);

} // namespace keyturn::server
