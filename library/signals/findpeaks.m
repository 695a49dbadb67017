function [heights, places, widths, prominence] = findpeaks(y, varargin)
% [heights, places, widths, prominence] = findpeaks(y, x, Name, value, ...)
% [heights, places, widths, prominence] = findpeaks(y, rate, Name, value, ...)
% The local maxima of a vector, and their widths at half their prominence. The options are
% MinPeakHeight, MinPeakProminence, Threshold, MinPeakWidth, MaxPeakWidth, MinPeakDistance, SortStr
% and NPeaks. It draws nothing.
% Example:
%   [heights, places] = findpeaks([0 2 1 5 0])
[axis, least_height, least_rise, threshold, narrowest, widest, distance, order, most] = ...
    sinter_options('findpeaks', {'MinPeakHeight=', 'MinPeakProminence=', 'Threshold=', ...
        'MinPeakWidth=', 'MaxPeakWidth=', 'MinPeakDistance=', 'SortStr=', 'NPeaks='}, varargin{:});
validateattributes(y, {'float'}, {'real', 'vector', 'finite'}, 'findpeaks', 'y');
x = sample_points(numel(y), axis);
[is_row, y] = deal(isrow(y), y(:));
[tops, ~, prominence] = sinter_peaks(y);
widths = arrayfun(@(top, rise) crossing(x, y, top, rise, 1) - crossing(x, y, top, rise, -1), ...
                  tops, prominence);
kept = find(y(tops) > max([least_height, -Inf]) & prominence >= max([least_rise, 0]) ...
            & y(tops) - max(y(tops - 1), y(tops + 1)) >= max([threshold, 0]) ...
            & widths >= max([narrowest, 0]) & widths <= min([widest, Inf]));
kept = kept(sinter_spaced_peaks(x(tops(kept)), x(tops(kept)), y(tops(kept)), max([distance, 0])));
order = sinter_choice('SortStr', order, {'none', 'ascend', 'descend'});
if ~strcmp(order, 'none')
    [~, by_height] = sort(y(tops(kept)), order);
    kept = kept(by_height);
end
kept = kept(1:min([most, numel(kept)]));
results = cellfun(@(values) reshape(values(kept), [], 1), {y(tops), x(tops), widths, prominence}, ...
                  'UniformOutput', false);
if is_row
    results = cellfun(@transpose, results, 'UniformOutput', false);
end
[heights, places, widths, prominence] = results{:};
end

function x = sample_points(count, axis)
if isempty(axis)
    x = (1:count)';
elseif isscalar(axis{1})
    x = (0:count - 1)' / axis{1};
else
    validateattributes(axis{1}, {'float'}, {'increasing', 'numel', count}, 'findpeaks', 'x');
    x = axis{1}(:);
end
end

function place = crossing(x, y, top, rise, step)
% Where the curve, going from a peak in one direction, falls to half of its prominence.
level = y(top) - rise / 2;
k = top + step;
while y(k) > level
    k = k + step;
end
place = x(k) + (x(k - step) - x(k)) * (level - y(k)) / (y(k - step) - y(k));
end
