function sinter_qhull_options(caller, options)
% sinter_qhull_options(caller, options)
% Fails unless each option asks only for what Sinter does anyway: simplices, from scaled points,
% without warnings. For library functions.
if isempty(options)
    return
end
words = regexp(strjoin(cellstr(options), ' '), '\S+', 'match');
others = words(~ismember(words, {'Qt', 'Qbb', 'Qc', 'Qx', 'Qz', 'Q12', 'Pp'}));
if ~isempty(others)
    error('Sinter:unsupported', '''%s'' does not support the Qhull option ''%s''.', ...
          caller, others{1});
end
end
