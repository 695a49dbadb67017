function names = symvar(expression)
% names = symvar(expression)
% The variables in the text of an expression, as a sorted column: all names but those of fields,
% those before a parenthesis, and i, j, pi, inf, nan and eps.
% Example:
%   names = symvar('cos(pi * x - beta1)')
code = regexprep(char(expression), '(?<![\w)\]}.''])''[^'']*''|"[^"]*"', ' ');
names = regexp(code, '(?<![\w.])[A-Za-z]\w*(?!\w*\s*\()', 'match');
names = setdiff(names(:), {'i'; 'j'; 'pi'; 'inf'; 'Inf'; 'nan'; 'NaN'; 'eps'});
names = reshape(names, [], 1);
end
