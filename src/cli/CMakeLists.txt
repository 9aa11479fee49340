add_library(keyturn_cli STATIC
    commands.cpp
    printer.cpp
    proposal_file.cpp
)
target_link_libraries(keyturn_cli PUBLIC keyturn_api)

add_executable(keyturn-cli main.cpp)
target_link_libraries(keyturn-cli PRIVATE keyturn_cli)
