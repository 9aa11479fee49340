#pragma once

#include "core/audit/checkpoint.h"
#include "core/request/event.h"

namespace keyturn {

constexpr int entryFormat = 1;

/// An event in its place in the log. Its canonical JSON is leaf `number - 1` of the tree.
struct Entry {
    Event event;
    int format = entryFormat;
    QString tenant;
    qint64 number = 0;
    /// The leaf hash of the entry before, in hex. The root alone would show that something changed, and not where.
    std::optional<QString> previous;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        Event::fields(self.event, field);
        field("format", self.format);
        field("tenant", self.tenant);
        field("number", self.number);
        field("previous", self.previous);
    }
};

QStringList toBase64(const merkle::Proof& proof);
merkle::Proof proofFrom(const QStringList& base64);

struct ProvenEntry {
    /// As it was hashed.
    QJsonObject entry;
    QStringList proof;

    /// The entry, if the proof leads from it to this root.
    std::optional<Entry> openUnder(const Checkpoint& checkpoint) const;

    static void fields(auto& self, auto&& field) {
        field("entry", self.entry);
        field("proof", self.proof);
    }
};

struct ProvenEntries {
    QList<ProvenEntry> items;

    static void fields(auto& self, auto&& field) { field("items", self.items); }
};

/// The server's signed word that its log once had this size and root. If the log no longer begins with that, and no
/// backup was restored since, the database has gone back in time.
struct LogProof {
    static constexpr bool omitsAbsent = true;

    qint64 size = 0;
    /// In base64.
    QString root;
    /// The last restore that the server knew of.
    std::optional<Instant> restoredAt;
    QString signature;

    QByteArray signedText(const QString& tenant) const {
        return QString("keyturn log %1 %2 %3 %4")
            .arg(tenant, QString::number(size), root, restoredAt ? formatInstant(*restoredAt) : QString("never"))
            .toUtf8();
    }

    static void fields(auto& self, auto&& field) {
        field("size", self.size);
        field("root", self.root);
        field("restored_at", self.restoredAt);
        field("signature", self.signature);
    }
};

/// What a witness is told, and the last line of an export.
struct LogState {
    QString checkpoint;
    /// From the size that the witness named, if the log is that long.
    QStringList consistency;
    KeySet keys;
    /// The last time that an administrator acknowledged a break.
    std::optional<ProvenEntry> acknowledgedBreak;
    std::optional<LogProof> proof;

    static void fields(auto& self, auto&& field) {
        field("checkpoint", self.checkpoint);
        field("consistency", self.consistency);
        KeySet::fields(self.keys, field);
        field("acknowledged_break", self.acknowledgedBreak);
        field("proof", self.proof);
    }
};

/// A stretch of the log, for a program that follows it.
struct EntryPage {
    /// As they were hashed.
    QList<QJsonObject> items;
    /// The number of the last one, from which to go on.
    qint64 cursor = 0;

    static void fields(auto& self, auto&& field) {
        field("items", self.items);
        field("cursor", self.cursor);
    }
};

} // namespace keyturn
