# Keyturn's programs against the real clients of other projects, which are npm packages.
foreach(suite IN ITEMS canonical cel examples guide identity_providers labelled
                       mcp_clients mcp_decisions mcp_errors mcp_faults mcp_protocol mcp_remote
                       mcp_restarts mcp_tasks notices openapi pipeline rest_faults rest_recipes
                       sdk_adapters sdk_packages sdk_python sdk_typescript stripe webhooks)
    set(wrappers ${CMAKE_CURRENT_SOURCE_DIR}/with-packages)
    if(suite STREQUAL guide)
        list(APPEND wrappers ${PROJECT_SOURCE_DIR}/tests/support/with-postgres)
    endif()
    add_test(NAME interop.${suite}
        COMMAND ${wrappers} node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.mjs)
    set_tests_properties(interop.${suite} PROPERTIES
        ENVIRONMENT KEYTURN_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        SKIP_RETURN_CODE 77)
endforeach()
