keyturn_add_tests(core
    SUITES decide diff expression format identity json layers merkle money plan policy properties public_sets
           quotes schema signature steps text time
    SOURCES rule_scene.cpp ../support/console_main.cpp
)
