#include "server/demo/payment_team.h"

#include "server/base/private_file.h"
#include "server/configuration/data_folder.h"
#include "server/engine/controls.h"

namespace keyturn::server::paymentTeam {

QByteArray policy() {
    return readFile(starterPolicyPath)
               .replace("[roles.finance_lead]\n", "[roles.finance_lead]\ndelegate_to = [\"group_controller\"]\n")
               .replace("reviewers = [\"finance\"]\nowner_role = \"finance_lead\"\n",
                        "reviewers = [\"group_controller\"]\n")
               .replace("# Inventory. ", readFile(":/demo/payment-steps.toml") + "# Inventory. ") +
           readFile(":/demo/payment-team.toml");
}

QList<Account> people(QList<Account> usual) {
    usual.push_back({.name = lead, .email = lead + "@example.com", .method = SignInMethod::Password});
    const QMap<QString, std::pair<QString, QStringList>> members{
        {"analyst", {"Analyst US", {"finance", "finance_us"}}},
        {"analyst2", {"Analyst Germany", {"finance", "finance_de"}}},
        {standIn, {"Group controller", {"finance", "group_controller"}}},
        {lead, {"Head of finance", {"finance", "finance_lead"}}}};
    for (Account& person : usual) {
        if (members.contains(person.name)) {
            std::tie(person.displayName, person.roles) = members[person.name];
        }
    }
    return usual;
}

void sendLeadOnHoliday(Engine& engine, const QString& tenant) {
    engine.run(tenant, [](Write& write) {
        controls::delegate(write, {"dlg_holiday", lead, standIn, write.now, write.now + 7 * 24h});
    });
}

bool billsGermany(const QString& vendorId) {
    return vendorId.section('-', -1).toInt() % 3 == 0;
}

} // namespace keyturn::server::paymentTeam
