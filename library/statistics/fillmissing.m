function [A, filled] = fillmissing(A, method, varargin)
% [F, filled] = fillmissing(A, method, dim)
% [F, filled] = fillmissing(A, 'constant', value, dim)
% [F, filled] = fillmissing(A, 'movmean', window, dim)
% [F, filled] = fillmissing(T, method, ..., 'DataVariables', variables)
% Replaces NaN by a constant, by 'movmean' or 'movmedian', or by a method of interp1: 'previous',
% 'next', 'nearest', 'linear', 'spline', 'pchip' or 'makima'.
% Example:
%   F = fillmissing([1 NaN 3], 'linear')
if istable(A)
    [A, filled] = fill_table(A, method, varargin);
    return
end
method = sinter_choice('fillmissing', method, {'constant', 'movmean', 'movmedian', 'previous', ...
                       'next', 'nearest', 'linear', 'spline', 'pchip', 'makima'});
takes_value = any(strcmp(method, {'constant', 'movmean', 'movmedian'}));
dims = [sinter_options('fillmissing', {}, varargin{1 + takes_value:end}), {sinter_leading_dim(A)}];
gaps = ismissing(A);
[columns, restore] = sinter_columns(A, dims{1});
for k = find(any(ismissing(columns), 1))
    wanted = ismissing(columns(:, k));
    if strcmp(method, 'constant')
        values = convertCharsToStrings(varargin{1});
        columns(wanted, k) = values(min(k, end));
    elseif takes_value
        averages = feval(method, columns(:, k), varargin{1}, 1, 'omitnan');
        columns(wanted, k) = averages(wanted);
    else
        columns(wanted, k) = estimates(find(~wanted), columns(~wanted, k), find(wanted), method);
    end
end
A = restore(columns);
filled = gaps & ~ismissing(A);
end

function [T, filled] = fill_table(T, method, args)
variables = ':';
if numel(args) > 1 && strcmpi(args{end - 1}, 'DataVariables')
    [variables, args] = deal(args{end}, args(1:end - 2));
end
gaps = ismissing(T);
for name = T(:, variables).Properties.VariableNames
    if any(ismissing(T.(name{1})), 'all')
        T.(name{1}) = fillmissing(T.(name{1}), method, args{:}, 1);
    end
end
filled = gaps & ~ismissing(T);
end

function values = estimates(places, known, wanted, method)
if numel(places) > 1
    values = interp1(places, known, wanted, method, 'extrap');
elseif isscalar(places)
    values = repmat(known, size(wanted));
    values(~(strcmp(method, 'nearest') | strcmp(method, 'previous') & wanted > places ...
             | strcmp(method, 'next') & wanted < places)) = NaN;
else
    values = NaN;
end
end
