function [x, value, flag, output] = fzero(varargin)
% [x, value, flag, output] = fzero(f, x0, options)
% [x, value, flag, output] = fzero(f, [a b], options)
% A point where f changes sign, near x0 or between a and b. The flag is 1 for a zero, 0 at a limit
% of optimset, -1 if OutputFcn stopped it, -3 for NaN or Inf, -4 for a complex value, -5 for what
% seems a pole, and -6 if the sign never changes.
% Example:
%   x = fzero(@(x) cos(x) - x, [0 1])
[f, start, search] = sinter_search('fzero', {'x0'}, varargin{:});
[ends, values, count, flag] = find_bracket(search, f, start{1});
x = NaN;
value = NaN;
steps = 0;
if flag == 1
    if search.is_watched
        sinter_progress(search, 'init', ends(2), values(2), 0, count);
    end
    most = min([Inf, search.MaxIter, search.MaxFunEvals - count]);
    watch = @(x, value, steps) verdict(search, x, value, steps, count + steps, most);
    [x, value, ~, steps, flag] = ...
        sinter_zero(f, ends(1), ends(2), values(1), values(2), search.TolX, watch);
end
if flag == 1 && abs(value) > abs(values(1)) && abs(value) > abs(values(2))
    flag = -5;
elseif flag < -1
    [x, value] = deal(NaN);
end
if flag == 1 && nargout < 4 && ~search.tells_success
    return
end
output = struct('intervaliterations', floor(count / 2) * isscalar(start{1}), 'iterations', steps, ...
                'funcCount', count + steps, 'algorithm', 'bisection, interpolation');
messages = {'It found a zero.', 'It met NaN or Inf.', 'It met a complex value.', ...
            'The sign changes at what may be a pole.', 'It found no change of sign.'};
output = sinter_end_search(search, flag, messages{max(-flag - 1, 1)}, x, value, output);
end

function flag = verdict(search, x, value, steps, count, most)
flag = double(steps < most);
if ~isreal(value) || isnan(value)
    flag = value_flag(value);
elseif search.is_watched && sinter_progress(search, 'iter', x, value, steps, count)
    flag = -1;
end
end

function flag = value_flag(values)
flag = 1;
if ~all(isfinite(values))
    flag = -3;
elseif ~isreal(values)
    flag = -4;
end
end

function [ends, values, count, flag] = find_bracket(search, f, start)
if numel(start) > 2 || value_flag(start) ~= 1
    error('MATLAB:fzero:Arg2NotFinite', 'The start must be one or two finite real numbers.');
end
ends = start([1, end]);
count = numel(start);
first = sinter_objective(search, f, start(1));
if count == 1
    values = [first, first];
else
    values = [first, sinter_objective(search, f, start(2))];
end
flag = value_flag(values);
if flag ~= 1
    error('MATLAB:fzero:ValueAtInitGuessComplexOrNotFinite', ...
          'The function must be finite and real at the start.');
elseif sign(values(1)) * sign(values(2)) <= 0
    return
elseif count == 2
    error('MATLAB:fzero:ValuesAtEndPtsSameSign', ...
          'The function must differ in sign at the ends of the interval.');
end
reach = (start(1) + (start(1) == 0)) / 50;
while flag == 1 && prod(sign(values)) > 0
    side = 2 - mod(count, 2);
    if side == 1
        reach = reach * sqrt(2);
    end
    ends(side) = start + (2 * side - 3) * reach;
    if isinf(ends(side))
        flag = -6;
        return
    end
    values(side) = f(ends(side));
    count = count + 1;
    flag = value_flag(values);
end
end
