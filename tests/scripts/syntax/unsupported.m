% What parses but has no meaning yet fails by name.
cases = {
    'spmd, end', '''spmd'' is not supported'
    '!echo hello', '''!'' is not supported'
};
helper_check_messages(cases);
