#!/usr/bin/env bash
# Puts a saved plan of OpenTofu behind Keyturn. For Terraform, set TOFU=terraform. It needs jq.
#   tofu-gate.sh propose STACK PLAN REASON   files the plan with its digest, and prints the request's id
#   tofu-gate.sh apply STACK PLAN ID         waits for the approval, and applies that very file
set -euo pipefail
verb=$1 stack=$2 tofu=${TOFU:-tofu}

# A private copy, so that the file cannot change after its digest is taken.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$3" "$folder/plan"
digest=$(sha256sum <"$folder/plan" | cut -d ' ' -f 1)

case "$verb" in
propose)
    "$tofu" show -json "$folder/plan" >"$folder/plan.json"
    keyturn-cli example tofu.apply |
        jq --compact-output --arg stack "$stack" --arg digest "$digest" --arg reason "$4" --slurpfile plan "$folder/plan.json" '
            .action.params = [{name: "stack", value: $stack}, {name: "plan_sha256", value: $digest}]
            | .action.call_id = $digest
            | .reason.summary = $reason
            | .evidence.items = [{source_type: "plan", id: $digest[:12], retrieved_at: (now | todate)}]
            | .rollback = {plan: "Apply the previous configuration.", tested: false, owner: "ops"}
            | .dry_run = {status: "passed", diff: {terraform: $plan[0]}}' |
        keyturn-cli submit --json - | jq --raw-output --exit-status '.id // halt_error'
    ;;
apply)
    keyturn-cli show --json "$4" >"$folder/request.json"
    if ! jq --exit-status --arg stack "$stack" --arg digest "$digest" \
        '.binding.tool == "tofu.apply" and .binding.params == {stack: $stack, plan_sha256: $digest}' \
        "$folder/request.json" >/dev/null; then
        echo "Request $4 is for another plan or another stack. Nothing was applied." >&2
        exit 1
    fi
    # This refuses a request whose parameters are changed later.
    keyturn-cli run "$4" -- "$tofu" apply -input=false "$folder/plan"
    ;;
*)
    echo "Usage: tofu-gate.sh propose STACK PLAN REASON, or tofu-gate.sh apply STACK PLAN ID" >&2
    exit 2
    ;;
esac
