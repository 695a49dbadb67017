function [is_outlier, low, high, centre, dim] = sinter_outliers(caller, A, args)
% The work of isoutlier and its kin. `args` are a method with its window or percentiles, a dimension
% and 'ThresholdFactor', of which any may be left out.
if ~isfloat(A) || ~isreal(A)
    error(['MATLAB:', caller, ':FirstInputInvalid'], '%s takes a real array of floats.', caller);
end
[method, detail, dim, factor] = read_arguments(caller, A, args);
to_deviation = -1 / (sqrt(2) * erfcinv(3 / 2));
switch method
    case 'median'
        centre = median(A, dim, 'omitnan');
        spread = to_deviation * median(abs(A - centre), dim, 'omitnan');
    case 'mean'
        [centre, spread] = deal(mean(A, dim, 'omitnan'), std(A, 0, dim, 'omitnan'));
    case 'movmedian'
        centre = movmedian(A, detail, dim, 'omitnan');
        spread = to_deviation * movmad(A, detail, dim, 'omitnan');
    case 'movmean'
        centre = movmean(A, detail, dim, 'omitnan');
        spread = movstd(A, detail, 0, dim, 'omitnan');
    otherwise
        [low, high] = deal(prctile(A, detail(1), dim), prctile(A, detail(2), dim));
        [centre, spread] = deal((low + high) / 2, high - low);
end
if ~any(strcmp(method, {'quartiles', 'percentiles'}))
    [low, high] = deal(centre);
end
[low, high] = deal(low - factor * spread, high + factor * spread);
is_outlier = A < low | A > high;
end

function [method, detail, dim, factor] = read_arguments(caller, A, args)
[method, detail] = deal('median', [25, 75]);
if ~isempty(args) && ~isnumeric(args{1}) && ~strncmpi(args{1}, 'Thr', 3)
    method = sinter_choice(caller, args{1}, ...
                           {'median', 'mean', 'quartiles', 'percentiles', 'movmedian', 'movmean'});
    takes_detail = any(strcmp(method, {'percentiles', 'movmedian', 'movmean'}));
    if takes_detail && (isscalar(args) || (method(1) == 'p' && numel(args{2}) ~= 2))
        error(['MATLAB:', caller, ':MissingInput'], ...
              'A window must follow a moving method, and two percentages ''percentiles''.');
    elseif takes_detail
        detail = args{2};
    end
    args = args(2 + takes_detail:end);
end
[dims, factor] = sinter_options(caller, {'ThresholdFactor='}, args{:});
dims = [dims, {sinter_leading_dim(A)}];
dim = dims{1};
if strcmp(method, 'percentiles') && ~isempty(factor)
    error('Sinter:option', '''percentiles'' takes no ThresholdFactor.');
elseif isempty(factor)
    factor = 3 - 1.5 * strcmp(method, 'quartiles') - 3 * strcmp(method, 'percentiles');
end
end
