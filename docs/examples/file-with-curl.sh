#!/bin/sh
# Files a refund and prints the request. Run it again with the same key, and it prints the same request.
# Usage: file-with-curl.sh KEY
set -eu

curl --silent --show-error --fail-with-body --cacert "$KEYTURN_CA" "$KEYTURN_URL/v1/requests" \
    --header "Authorization: Bearer $KEYTURN_TOKEN" \
    --header "Idempotency-Key: $1" \
    --header "Content-Type: application/json" \
    --data-binary @- <<JSON
{
  "schema_version": 1,
  "action": {
    "call_id": "call_1", "tool": "billing.refund", "params_schema_ref": "billing.refund@v1",
    "params": [
      {"name": "invoice_id", "value": "INV-2002"},
      {"name": "amount", "value": "35.00"},
      {"name": "currency", "value": "USD"}
    ]
  },
  "reason": {"summary": "The customer was charged twice."},
  "evidence": {
    "items": [{"source_type": "ticket", "id": "T-77", "retrieved_at": "$(date -u +%Y-%m-%dT%H:%M:%SZ)"}],
    "missing": []
  },
  "risk": {"tier": "review", "records_affected": 1, "systems_touched": ["billing"], "reversible": true},
  "rollback": {"plan": "Charge the invoice again.", "tested": false},
  "dry_run": {"status": "skipped"}
}
JSON
