function [frames, current] = dbstack(varargin)
% [frames, current] = dbstack(n, '-completenames')
% The file, name and line of each running function, from the innermost, without the first n. With
% no result it prints them. Files have their folders only with '-completenames'. In a stopped
% run, current is the frame whose workspace is in use.
% Example:
%   frames = dbstack
is_complete = strcmp(varargin, '-completenames');
skipped = [varargin{~is_complete}, zeros(1, all(is_complete))];
validateattributes(skipped, {'numeric'}, {'scalar', 'integer', 'nonnegative'}, 'dbstack');
try
    throw(MException('Sinter:dbstack', 'This error only records the stack.'));
catch probe
    stack = probe.stack(skipped + 1:end, :);
end
for k = 1:numel(stack) * ~any(is_complete)
    [~, name, extension] = fileparts(stack(k).file);
    stack(k).file = [name, extension];
end
level = sinter_stop_level - skipped;
if nargout > 0
    [frames, current] = deal(stack, max(level, 1));
    return
end
for k = 1:numel(stack)
    marker = repmat('> ', 1, k == level);
    fprintf('%sIn %s (line %d)\n', marker, stack(k).name, stack(k).line);
end
end
