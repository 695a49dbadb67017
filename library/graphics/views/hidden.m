function hidden(varargin)
% hidden(ax, state)
% Sets whether meshes hide what is behind them, 'on' or 'off'.
% Example:
%   mesh(peaks); hidden off
narginchk(1, 2);
[ax, args] = sinter_target(varargin);
colors = struct('on', 'w', 'off', 'none');
meshes = findobj(ax, 'FaceColor', 'w', '-or', 'FaceColor', 'none', 'EdgeColor', 'flat');
set(meshes, 'FaceColor', colors.(sinter_choice('hidden', args{1}, {'on', 'off'})));
end
