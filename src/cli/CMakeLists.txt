# Apart, so that the fuzzer needs no more of the CLI.
add_library(keyturn_mcp_framing STATIC mcp/event_stream.cpp mcp/json_text.cpp mcp/rpc.cpp)
target_link_libraries(keyturn_mcp_framing PUBLIC keyturn_core)

add_library(keyturn_cli STATIC
    audit_commands.cpp
    command_executor.cpp
    commands.cpp
    mcp/agent_pipe.cpp
    mcp/calls.cpp
    mcp/catalog.cpp
    mcp/earlier_requests.cpp
    mcp/enforceable_schema.cpp
    mcp/exchange.cpp
    mcp/filing.cpp
    mcp/gate.cpp
    mcp/gate_arguments.cpp
    mcp/gated_call.cpp
    mcp/gateway.cpp
    mcp/greeting.cpp
    mcp/http_channel.cpp
    mcp/http_headers.cpp
    mcp/model_messages.cpp
    mcp/policy_draft.cpp
    mcp/process_channel.cpp
    mcp/read_log.cpp
    mcp/run.cpp
    mcp/session.cpp
    mcp/system_identity.cpp
    mcp/task.cpp
    mcp/tasks.cpp
    mcp/tool_schema.cpp
    mcp/upstream.cpp
    mcp/watcher.cpp
    mcp_commands.cpp
    mcp_options.cpp
    output_file.cpp
    platform/${KEYTURN_PLATFORM}.cpp
    printer.cpp
    proposal_file.cpp
    terminal.cpp
    verify.cpp
)
set_source_files_properties(platform/${KEYTURN_PLATFORM}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(keyturn_cli PUBLIC keyturn_api keyturn_mcp_framing)

add_executable(keyturn-cli main.cpp)
target_link_libraries(keyturn-cli PRIVATE keyturn_cli keyturn_command_line)
keyturn_add_windows_resources(keyturn-cli "Keyturn command line")
