<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
        <source>%n bound(s)</source>
        <translation>
            <numerusform>%n bound</numerusform>
            <numerusform>%n bounds</numerusform>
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
</context>
<context>
    <name>TypedValue</name>
    <message numerus="yes">
        <source>This takes at most %n decimal place(s). Nothing is rounded.</source>
        <translation>
            <numerusform>This takes at most %n decimal place. Nothing is rounded.</numerusform>
            <numerusform>This takes at most %n decimal places. Nothing is rounded.</numerusform>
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
    <name>keyturn::desktop::DiffDialog</name>
    <message numerus="yes">
        <source>%Ln line(s) change</source>
        <translation>
            <numerusform>%Ln line changes</numerusform>
            <numerusform>%Ln lines change</numerusform>
        </translation>
    </message>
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
</context>
<context>
    <name>keyturn::desktop::DryRunSection</name>
    <message numerus="yes">
        <source>%Ln more change(s) in the full diff</source>
        <translation>
            <numerusform>%Ln more change in the full diff</numerusform>
            <numerusform>%Ln more changes in the full diff</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged field(s)</source>
        <translation>
            <numerusform>%Ln unchanged field</numerusform>
            <numerusform>%Ln unchanged fields</numerusform>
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
    <name>keyturn::desktop::QueueList</name>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln request</numerusform>
            <numerusform>%Ln requests</numerusform>
        </translation>
    </message>
</context>
</TS>
