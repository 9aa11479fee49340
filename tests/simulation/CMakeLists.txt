keyturn_add_tests(simulation
    SUITES interleavings kills
    SOURCES
        ../support/console_main.cpp
        actors.cpp
        attack.cpp
        billing_system.cpp
        checker.cpp
        company.cpp
        host.cpp
        interleaving.cpp
        plot.cpp
        promises.cpp
        stage.cpp
        tampering.cpp
        treacherous_connector.cpp
        workload.cpp
    LIBRARIES keyturn_server
)
