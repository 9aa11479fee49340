add_library(keyturn_command_line STATIC command_line.cpp platform/${KEYTURN_PLATFORM}.cpp)
target_link_libraries(keyturn_command_line PUBLIC keyturn_core PRIVATE CLI11::CLI11)
