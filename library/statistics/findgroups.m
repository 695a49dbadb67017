function [groups, varargout] = findgroups(varargin)
% [G, keys, ...] = findgroups(A, ...)
% Numbers the distinct combinations of values in sorted order, and gives each one's values. A
% missing value gets NaN.
% Example:
%   [G, keys] = findgroups({'b', 'a', 'b'})
codes = zeros(numel(varargin{1}), nargin);
for k = 1:nargin
    [~, ~, codes(:, k)] = unique(varargin{k});
    codes(ismissing(varargin{k}), k) = NaN;
end
kept = find(~any(isnan(codes), 2));
groups = NaN(size(varargin{1}));
[~, firsts, groups(kept)] = unique(codes(kept, :), 'rows');
varargout = cellfun(@(values) values(kept(firsts)), varargin, 'UniformOutput', false);
end
