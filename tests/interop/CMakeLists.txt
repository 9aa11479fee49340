# Keyturn's programs against the real clients of other projects, which are npm packages.
foreach(suite IN ITEMS canonical cel examples guide labelled langchain
                       mcp_clients mcp_decisions mcp_errors mcp_faults mcp_protocol
                       mcp_restarts mcp_tasks openapi stripe webhooks)
    add_test(NAME interop.${suite}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-packages node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.mjs)
    set_tests_properties(interop.${suite} PROPERTIES
        ENVIRONMENT KEYTURN_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        SKIP_RETURN_CODE 77)
endforeach()
