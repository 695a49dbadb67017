function T = addvars(T, varargin)
% T = addvars(T, A, B, ..., 'NewVariableNames', names, 'Before', place, 'After', place)
% Adds variables to a table, at its end or beside the variable with that name or number.
% Example:
%   gap = [0.1; 0.05];
%   T = addvars(table([10; 20]), gap)
mustBeA(T, 'table');
options = {'NewVariableNames', 'Before', 'After'};
is_option = @(word) (ischar(word) && isrow(word)) ...
                    || (isStringScalar(word) && any(strcmpi(word, options)));
count = find([cellfun(is_option, varargin), true], 1) - 1;
[names, before, after] = sinter_named_options('addvars', options, varargin(count + 1:end));
if isempty(names)
    names = compose('Var%d', width(T) + (1:count));
    for k = 1:count
        if ~isempty(inputname(k + 1))
            names{k} = inputname(k + 1);
        end
    end
    names = matlab.lang.makeUniqueStrings(names, T.Properties.VariableNames);
end
T = [T, table(varargin{1:count}, 'VariableNames', names)];
T = movevars(T, names, 'Before', before, 'After', after);
end
