function varargout = waterfall(varargin)
% h = waterfall(ax, X, Y, Z, C, Name, value, ...)
% Draws each row of Z as a curve, with a curtain that hides those behind it.
% Example:
%   waterfall(peaks(15))
[ax, args] = sinter_target(varargin);
[data, pairs] = sinter_plot_arguments('waterfall', args, 1:4);
if mod(numel(data), 2) == 1
    data(end + 1) = data(end);
end
data = sinter_spread_places('waterfall', data, 2, 2);
data = cellfun(@(A) double(A(:, [1, 1:end, end])'), data, 'UniformOutput', false);
data{3}([1 end], :) = min(data{3}, [], 'all');
data{4}(end, :) = NaN;
h = patch(sinter_prepare_3d(ax), {'XData', 'YData', 'ZData', 'CData'}, data, 'FaceColor', 'w', ...
          'EdgeColor', 'flat', 'FaceLighting', 'none', pairs{:});
varargout(1:nargout) = {h};
end
