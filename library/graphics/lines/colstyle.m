function [style, color, marker, problem] = colstyle(spec)
% [style, color, marker, problem] = colstyle(spec)
% The parts of a line specification. If it is none, `problem` is a struct for `error`.
% Example:
%   [style, color, marker] = colstyle('r--o')
[pairs, is_spec] = sinter_line_spec(spec, true);
parts = struct('LineStyle', '', 'Color', '', 'Marker', '');
for k = 1:2:numel(pairs)
    parts.(pairs{k}) = pairs{k + 1};
end
[style, color, marker] = deal(parts.LineStyle, parts.Color, parts.Marker);
problem = struct('message', 'This is not a line specification.', ...
                 'identifier', 'MATLAB:colstyle:InvalidLinespec');
problem = problem(~is_spec);
end
