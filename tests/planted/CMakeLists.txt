# The command with bugs planted in its optimiser, which the generated programs must find.
add_executable(sinter_planted bugs.c ${command_sources})
target_link_libraries(sinter_planted PRIVATE sinter_language)
target_link_options(sinter_planted PRIVATE -Wl,--wrap=sn_ir_apply -Wl,--wrap=sn_jit_confine)
set_target_properties(sinter_planted PROPERTIES OUTPUT_NAME sinter)
