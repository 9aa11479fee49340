#include "server/demo/made_up_scenes.h"

#include "server/demo/companies.h"
#include "server/demo/payment_team.h"
#include "server/demo/story_scenes.h"

#include <QRandomGenerator>

namespace keyturn::server {
namespace {

double amountBetween(QRandomGenerator& dice, int least, int most) {
    return dice.bounded(least * 10, most * 10) / 10.0;
}

QJsonValue anyOf(const QJsonValue& stories, QRandomGenerator& dice) {
    return stories[dice.bounded(stories.toArray().size())];
}

/// The mistake that stands at this place of its job, or else an ordinary story.
QJsonValue storyAt(int place, const QJsonValue& stories, QRandomGenerator& dice) {
    for (const QJsonValue story : stories["mistakes"].toArray()) {
        if (story["at"] == place) {
            return story;
        }
    }
    return anyOf(stories["ordinary"], dice);
}

QJsonValue pastStory(const QJsonValue& stories, QRandomGenerator& dice) {
    const int roll = dice.bounded(100);
    if (roll < 12) {
        return anyOf(stories[roll < 8 ? "mistakes" : "false_alarms"], dice);
    }
    return anyOf(stories["ordinary"], dice);
}

} // namespace

QJsonArray mondayRefunds() {
    constexpr int count = 140;
    const QJsonValue stories = demoStories("refunds");
    QRandomGenerator dice(count);
    QJsonArray scenes;
    for (int number = 1; number <= count; ++number) {
        const QJsonValue story = storyAt(number, stories, dice);
        const int invoice = 34'000 + number;
        QJsonObject scene = number % 20 == 7 ? refundScene(story, invoice, dice.bounded(40, 110) * 100, "JPY")
                                             : refundScene(story, invoice, amountBetween(dice, 30, 110),
                                                           number % 4 == 1 ? "EUR" : "USD");
        scene["task"] = "support queue " + QString::number(1 + (number % 5));
        scene["expires_in"] = QString::number(120 + (number * 9)) + 'm';
        scenes.append(scene);
    }
    return scenes;
}

QJsonArray paymentRun() {
    const QJsonValue stories = demoStories("payments");
    QRandomGenerator dice(1);
    QJsonArray scenes;
    for (int number = 1; number <= regularVendorCount(); ++number) {
        const QJsonValue story = storyAt(number, stories, dice);
        QJsonObject scene =
            paymentScene(story, 8200 + number, vendorNumber(number - 1), amountBetween(dice, 900, 24'000));
        scene["steps"] = QJsonArray{QJsonObject{
            {"who", paymentTeam::billsGermany(vendorNumber(number - 1)["id"].toString()) ? "analyst2" : "analyst"},
            {"does", "approve"},
            {"note", story["override"]}}};
        scene["expires_in"] = QString::number(5 + number) + 'h';
        scenes.append(scene);
    }
    return scenes;
}

QJsonArray priceChanges() {
    QJsonArray scenes;
    int rows = 0;
    for (const QJsonValue story : demoStories("prices").toArray()) {
        QJsonObject scene = priceScene(story, rows);
        scene["expires_in"] = QString::number(6 + scenes.size()) + 'h';
        scenes.append(scene);
        rows += story["count"].toInt();
    }
    return scenes;
}

QJsonObject madeUpPastScene(int number, int count) {
    static const QJsonValue refunds = demoStories("refunds");
    static const QJsonValue payments = demoStories("payments");
    QRandomGenerator dice(static_cast<quint32>(number));
    const int serial = 500'000 + number;
    QJsonObject scene;
    if (number % 8 == 3 && number != count) {
        const QJsonObject vendor = vendorNumber((number / 8) % std::max(regularVendorCount(), count / 40));
        const QJsonValue story = pastStory(payments, dice);
        scene = paymentScene(story, serial, vendor, amountBetween(dice, 400, 30'000));
    } else if (number % 8 == 6) {
        scene = stockScene(serial, dice.bounded(1, 30));
    } else {
        const bool isSmall = dice.bounded(3) == 0 && number != count;
        const double owed = isSmall ? amountBetween(dice, 4, 25) : amountBetween(dice, 30, 700);
        const QJsonValue story = pastStory(refunds, dice);
        scene = refundScene(story, serial, owed, dice.bounded(4) == 0 ? "EUR" : "USD");
    }
    scene["reason"] = "Generated history. " + scene["reason"].toString();
    scene["expires_in"] = "4h";
    return scene;
}

} // namespace keyturn::server
