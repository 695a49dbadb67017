function [data, pairs, has_flag] = sinter_plot_arguments(caller, args, counts, flags)
% Splits arguments into the leading arrays, of which there must be one of `counts`; the properties
% of a line specification and of pairs; and whether each of the words in `flags` is given.
if nargin < 4
    flags = {};
end
count = sinter_data_count(caller, args);
if ~any(count == counts)
    error('MATLAB:graphics:InvalidData', '%s needs %s numeric arrays, not %d.', caller, ...
          strjoin(string(counts), ' or '), count);
end
data = sinter_real_parts(args(1:count));
[pairs, has_flag, rest] = deal({}, false(size(flags)), args(count + 1:end));
while ~isempty(rest)
    is_flag = strncmpi(rest{1}, flags, 4);
    [spec, is_spec] = sinter_line_spec(rest{1}, startsWith(caller, {'stem', 'quiver'}));
    if ~any(is_flag) && ~is_spec
        break
    end
    [pairs, has_flag, rest] = deal([pairs, spec], has_flag | is_flag, rest(2:end));
end
pairs = [pairs, rest];
end
