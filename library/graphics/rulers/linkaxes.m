function linkaxes(handles, directions)
% linkaxes(axes, directions)
% Keeps the limits of several axes equal, in 'x', 'y', 'z', a mix such as 'xy', or none for 'off'.
% Example:
%   a = subplot(2, 1, 1); b = subplot(2, 1, 2); linkaxes([a b], 'x'); clf
if nargin < 2
    directions = 'xyz';
end
directions = sinter_choice('linkaxes', directions, {'xyz', 'x', 'y', 'z', 'xy', 'xz', 'yz', 'off'});
for letter = 'xyz'
    rulers = arrayfun(@(ax) sinter_part(ax, [letter, 'Axis']), handles, 'UniformOutput', false);
    rulers = vertcat(rulers{:});
    set(rulers, 'Links', []);
    if any(directions == letter) && numel(rulers) > 1
        limits = cell2mat(get(rulers, 'Limits'));
        set(rulers, 'Limits', [min(limits(:, 1)), max(limits(:, 2))]);
        set(rulers, 'Links', rulers);
    end
end
end
