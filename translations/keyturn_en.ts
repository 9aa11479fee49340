<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CardNotices</name>
    <message numerus="yes">
        <source>%Ln check(s) could not be made:</source>
        <translation>
            <numerusform>%Ln check could not be made:</numerusform>
            <numerusform>%Ln checks could not be made:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FidoJob</name>
    <message numerus="yes">
        <source>The key allows %Ln more attempt(s).</source>
        <translation>
            <numerusform>The key allows %Ln more attempt.</numerusform>
            <numerusform>The key allows %Ln more attempts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln more at the end of the card.</source>
        <translation>
            <numerusform>%Ln more at the end of the card.</numerusform>
            <numerusform>%Ln more at the end of the card.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more: %1</source>
        <translation>
            <numerusform>%Ln more: %1</numerusform>
            <numerusform>%Ln more: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReceiptFile</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln attempt</numerusform>
            <numerusform>%Ln attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestRow</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message numerus="yes">
        <source>%1 on %Ln record(s)</source>
        <translation>
            <numerusform>%1 on %Ln record</numerusform>
            <numerusform>%1 on %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, %Ln record(s)</source>
        <translation>
            <numerusform>%1 on %2, %Ln record</numerusform>
            <numerusform>%1 on %2, %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln approver(s), by the steps for this request</source>
        <translation>
            <numerusform>%Ln approver, by the steps for this request</numerusform>
            <numerusform>%Ln approvers, by the steps for this request</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleTables</name>
    <message numerus="yes">
        <source>%Ln of %1</source>
        <translation>
            <numerusform>%Ln of %1</numerusform>
            <numerusform>%Ln of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message numerus="yes">
        <source>%Ln request(s) to decide</source>
        <translation>
            <numerusform>%Ln request to decide</numerusform>
            <numerusform>%Ln requests to decide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outcome(s) to look into</source>
        <translation>
            <numerusform>%Ln outcome to look into</numerusform>
            <numerusform>%Ln outcomes to look into</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln action(s) ran automatically</source>
        <translation>
            <numerusform>%Ln action ran automatically</numerusform>
            <numerusform>%Ln actions ran automatically</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s) by colleagues</source>
        <translation>
            <numerusform>%Ln mention by a colleague</numerusform>
            <numerusform>%Ln mentions by colleagues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeamWords</name>
    <message numerus="yes">
        <source>%Ln people</source>
        <translation>
            <numerusform>%Ln person</numerusform>
            <numerusform>%Ln people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln signature(s) needed)</source>
        <translation>
            <numerusform>%1 (%Ln signature needed)</numerusform>
            <numerusform>%1 (%Ln signatures needed)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message numerus="yes">
        <source>This can have at most %n decimal place(s). Nothing is rounded.</source>
        <translation>
            <numerusform>This can have at most %n decimal place. Nothing is rounded.</numerusform>
            <numerusform>This can have at most %n decimal places. Nothing is rounded.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ValueWords</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BacktestView</name>
    <message numerus="yes">
        <source>%Ln request(s) that people rejected or edited would run without review.</source>
        <translation>
            <numerusform>%Ln request that people rejected or edited would run without review.</numerusform>
            <numerusform>%Ln requests that people rejected or edited would run without review.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) replayed</source>
        <translation>
            <numerusform>%Ln request replayed</numerusform>
            <numerusform>%Ln requests replayed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out (undos and erased cards)</source>
        <translation>
            <numerusform>%Ln left out (undos and erased cards)</numerusform>
            <numerusform>%Ln left out (undos and erased cards)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a check left out, since its facts are not on record</source>
        <translation>
            <numerusform>%Ln with a check left out, since its facts are not on record</numerusform>
            <numerusform>%Ln with a check left out, since its facts are not on record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) that went to a person would run without review</source>
        <translation>
            <numerusform>%Ln request that went to a person would run without review</numerusform>
            <numerusform>%Ln requests that went to a person would run without review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln interruption(s) fewer</source>
        <translation>
            <numerusform>%Ln interruption fewer</numerusform>
            <numerusform>%Ln interruptions fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln interruption(s) more</source>
        <translation>
            <numerusform>%Ln interruption more</numerusform>
            <numerusform>%Ln interruptions more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Batch</name>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BatchDialog</name>
    <message numerus="yes">
        <source>%Ln open with a colleague or left for the next batch</source>
        <translation>
            <numerusform>%Ln open with a colleague or left for the next batch</numerusform>
            <numerusform>%Ln open with a colleague or left for the next batch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without Keyturn&apos;s dry run</source>
        <translation>
            <numerusform>%Ln without Keyturn&apos;s dry run</numerusform>
            <numerusform>%Ln without Keyturn&apos;s dry run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln too detailed for a row</source>
        <translation>
            <numerusform>%Ln too detailed for a row</numerusform>
            <numerusform>%Ln too detailed for a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with an unusual amount</source>
        <translation>
            <numerusform>%Ln with an unusual amount</numerusform>
            <numerusform>%Ln with an unusual amount</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scroll on: %Ln row(s) not yet on screen.</source>
        <translation>
            <numerusform>Scroll on: %Ln row not yet on screen.</numerusform>
            <numerusform>Scroll on: %Ln rows not yet on screen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln request(s)</source>
        <translation>
            <numerusform>Approve %Ln request</numerusform>
            <numerusform>Approve %Ln requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln approved.</source>
        <translation>
            <numerusform>%Ln approved.</numerusform>
            <numerusform>%Ln approved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recalled.</source>
        <translation>
            <numerusform>%Ln recalled.</numerusform>
            <numerusform>%Ln recalled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln did not go through:</source>
        <translation>
            <numerusform>%Ln did not go through:</numerusform>
            <numerusform>%Ln did not go through:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be recalled:</source>
        <translation>
            <numerusform>%Ln could not be recalled:</numerusform>
            <numerusform>%Ln could not be recalled:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that need(s) an update of Keyturn</source>
        <translation>
            <numerusform>%Ln that needs an update of Keyturn</numerusform>
            <numerusform>%Ln that need an update of Keyturn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a finding</source>
        <translation>
            <numerusform>%Ln with a finding</numerusform>
            <numerusform>%Ln with a finding</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with an earlier version or a note</source>
        <translation>
            <numerusform>%Ln with an earlier version or a note</numerusform>
            <numerusform>%Ln with an earlier version or a note</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)</source>
        <translation>
            <numerusform>Approve %Ln payment</numerusform>
            <numerusform>Approve %Ln payments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out:</source>
        <translation>
            <numerusform>%Ln is left out:</numerusform>
            <numerusform>%Ln are left out:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in a currency that fewer than three rows have</source>
        <translation>
            <numerusform>%Ln in a currency that fewer than three rows have</numerusform>
            <numerusform>%Ln in a currency that fewer than three rows have</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with high impact or several approvers</source>
        <translation>
            <numerusform>%Ln with high impact or several approvers</numerusform>
            <numerusform>%Ln with high impact or several approvers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardPane</name>
    <message numerus="yes">
        <source>%Ln request(s) rejected:</source>
        <translation>
            <numerusform>%Ln request rejected:</numerusform>
            <numerusform>%Ln requests rejected:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) selected</source>
        <translation>
            <numerusform>%Ln request selected</numerusform>
            <numerusform>%Ln requests selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionBar</name>
    <message numerus="yes">
        <source>Reject %Ln request(s)…</source>
        <translation>
            <numerusform>Reject %Ln request…</numerusform>
            <numerusform>Reject %Ln requests…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffDialog</name>
    <message numerus="yes">
        <source>%Ln field(s) change</source>
        <translation>
            <numerusform>%Ln field changes</numerusform>
            <numerusform>%Ln fields change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes in %Ln record(s)</source>
        <translation>
            <numerusform>changes in %Ln record</numerusform>
            <numerusform>changes in %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more field(s)</source>
        <translation>
            <numerusform>and %Ln more field</numerusform>
            <numerusform>and %Ln more fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln change</numerusform>
            <numerusform>%Ln changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be deleted</source>
        <translation>
            <numerusform>%Ln record will be deleted</numerusform>
            <numerusform>%Ln records will be deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new record(s)</source>
        <translation>
            <numerusform>%Ln new record</numerusform>
            <numerusform>%Ln new records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffModel</name>
    <message numerus="yes">
        <source>%Ln line(s) not shown</source>
        <translation>
            <numerusform>%Ln line not shown</numerusform>
            <numerusform>%Ln lines not shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DryRunSection</name>
    <message numerus="yes">
        <source>%Ln unchanged field(s)</source>
        <translation>
            <numerusform>%Ln unchanged field</numerusform>
            <numerusform>%Ln unchanged fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s)</source>
        <translation>
            <numerusform>%Ln more change</numerusform>
            <numerusform>%Ln more changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln more line</numerusform>
            <numerusform>%Ln more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more file(s)</source>
        <translation>
            <numerusform>%Ln more file</numerusform>
            <numerusform>%Ln more files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::EditDialog</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::EvidenceList</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FilterMenu</name>
    <message numerus="yes">
        <source>In the last %Ln day(s)</source>
        <translation>
            <numerusform>In the last %Ln day</numerusform>
            <numerusform>In the last %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FindingsPanel</name>
    <message numerus="yes">
        <source>%Ln check(s) passed:</source>
        <translation>
            <numerusform>%Ln check passed:</numerusform>
            <numerusform>%Ln checks passed:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all, and %Ln more</source>
        <translation>
            <numerusform>Read all, and %Ln more</numerusform>
            <numerusform>Read all, and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InboxPane</name>
    <message numerus="yes">
        <source>More than %Ln request(s)</source>
        <translation>
            <numerusform>More than %Ln request</numerusform>
            <numerusform>More than %Ln requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln request</numerusform>
            <numerusform>%Ln requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InsightsPage</name>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Last %Ln day</numerusform>
            <numerusform>Last %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln week(s)</source>
        <translation>
            <numerusform>Last %Ln week</numerusform>
            <numerusform>Last %Ln weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in this period.</source>
        <translation>
            <numerusform>%Ln request in this period.</numerusform>
            <numerusform>%Ln requests in this period.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ListEditor</name>
    <message numerus="yes">
        <source>Find among %Ln row(s)</source>
        <translation>
            <numerusform>Find among %Ln row</numerusform>
            <numerusform>Find among %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ParameterModel</name>
    <message numerus="yes">
        <source>Had %Ln entries; changed by %1</source>
        <translation>
            <numerusform>Had %Ln entry; changed by %1</numerusform>
            <numerusform>Had %Ln entries; changed by %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) changed by %1</source>
        <translation>
            <numerusform>%Ln value changed by %1</numerusform>
            <numerusform>%Ln values changed by %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PlanSummary</name>
    <message numerus="yes">
        <source>%Ln more change(s)</source>
        <translation>
            <numerusform>%Ln more change</numerusform>
            <numerusform>%Ln more changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PolicyEditor</name>
    <message numerus="yes">
        <source>The last %Ln day(s)</source>
        <translation>
            <numerusform>The last %Ln day</numerusform>
            <numerusform>The last %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::QueueList</name>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln request</numerusform>
            <numerusform>%Ln requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RejectDialog</name>
    <message numerus="yes">
        <source>Reject %Ln request(s)</source>
        <translation>
            <numerusform>Reject %Ln request</numerusform>
            <numerusform>Reject %Ln requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected.</source>
        <translation>
            <numerusform>%Ln rejected.</numerusform>
            <numerusform>%Ln rejected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln did not go through:</source>
        <translation>
            <numerusform>%Ln did not go through:</numerusform>
            <numerusform>%Ln did not go through:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RiskSection</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RunStepUpDialog</name>
    <message numerus="yes">
        <source>Sign and approve %Ln payment(s)</source>
        <translation>
            <numerusform>Sign and approve %Ln payment</numerusform>
            <numerusform>Sign and approve %Ln payments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With your signature, %Ln payment(s) run(s).</source>
        <translation>
            <numerusform>With your signature, %Ln payment runs.</numerusform>
            <numerusform>With your signature, %Ln payments run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln payment</numerusform>
            <numerusform>%Ln payments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StepUpDialog</name>
    <message numerus="yes">
        <source>After you, %Ln more must sign.</source>
        <translation>
            <numerusform>After you, %Ln more must sign.</numerusform>
            <numerusform>After you, %Ln more must sign.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::WitnessBanner</name>
    <message numerus="yes">
        <source>This desktop saw %Ln entries at %1. Unless a backup was restored, tell your auditor before you decide anything.</source>
        <translation>
            <numerusform>This desktop saw %Ln entry at %1. Unless a backup was restored, tell your auditor before you decide anything.</numerusform>
            <numerusform>This desktop saw %Ln entries at %1. Unless a backup was restored, tell your auditor before you decide anything.</numerusform>
        </translation>
    </message>
</context>
</TS>
