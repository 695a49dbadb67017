function varargout = ezplot(varargin)
% h = ezplot(f, [a b])
% The older form of fplot, and of fimplicit for a function of two variables. f may also be a formula
% in x, or in x and y. The usual interval is from -2*pi to 2*pi.
% Example:
%   ezplot('x^2 - 1')
[ax, args] = sinter_target(varargin);
is_interval = cellfun(@isnumeric, args);
functions = cellfun(@as_function, args(~is_interval), 'UniformOutput', false);
interval = [args{is_interval}];
if isempty(interval)
    interval = 2 * pi * [-isscalar(functions), 1];
end
if nargin(functions{1}) == 2
    h = fimplicit(ax, functions{1}, interval);
else
    h = fplot(ax, functions{:}, interval(1:2));
    if numel(interval) == 4
        ylim(get(h, 'Parent'), interval(3:4));
    end
end
varargout(1:nargout) = {h};
end

function f = as_function(f)
if isa(f, 'function_handle')
    return
end
formula = char(f);
words = strsplit(strtrim(char(formula .* isletter(formula) + ' ' * ~isletter(formula))));
variables = intersect(words, {'t', 'x', 'y'});
if isempty(variables) && isvarname(formula)
    f = str2func(formula);
    return
elseif contains(formula, '=')
    formula = [strrep(formula, '=', '-('), ')'];
end
formula = strrep(replace(formula, {'*', '/', '^'}, {'.*', './', '.^'}), '..', '.');
variables(end + 1:1) = {'x'};
f = str2func(['@(', strjoin(variables, ','), ')', formula]);
end
