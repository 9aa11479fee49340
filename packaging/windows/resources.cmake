if(WIN32)
    enable_language(RC)
endif()

# Gives a program for Windows its icon, version and manifest. Does nothing for other systems.
function(keyturn_add_windows_resources target description)
    if(WIN32)
        configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()
