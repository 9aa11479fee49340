#include "server/demo/companies.h"

#include "core/crypto/digest.h"
#include "core/json/strict.h"
#include "server/base/private_file.h"

#include <QJsonArray>

namespace keyturn::server {
namespace {

QJsonArray companyList(const QString& name) {
    static const QJsonValue lists = parseOwnJson(readFile(":/demo/companies.json"));
    return lists[name].toArray();
}

QString companyListEntry(const QString& name, int number) {
    const QJsonArray list = companyList(name);
    return list[number % list.size()].toString();
}

} // namespace

int madeUpNumber(const QString& seed, int below) {
    return sha256Hex(seed.toUtf8()).left(6).toInt(nullptr, 16) % below;
}

QString customerName(int number) {
    return companyListEntry("customer_names", number) + ' ' + companyListEntry("customer_trades", number);
}

QString goodsName(int number) {
    return companyListEntry("goods", number);
}

QJsonObject customerNamed(const QString& name) {
    return {{"id", "CUS-" + sha256Hex(name.toUtf8()).left(8).toUpper()},
            {"name", name},
            {"since", QString::number(2016 + madeUpNumber(name, 9))}};
}

int regularVendorCount() {
    return static_cast<int>(companyList("vendors").size());
}

QJsonObject vendorNumber(int number) {
    return number < regularVendorCount() ? companyList("vendors").at(number).toObject()
                                         : vendorWithId("VENDOR-" + QString::number(2000 + number));
}

QJsonObject vendorWithId(const QString& id) {
    for (const char* list : {"vendors", "new_vendors"}) {
        for (const QJsonValue vendor : companyList(list)) {
            if (vendor["id"] == id) {
                return vendor.toObject();
            }
        }
    }
    return {{"id", id}, {"name", id}};
}

} // namespace keyturn::server
