function varargout = splitapply(f, varargin)
% [Y, ...] = splitapply(f, X, ..., G)
% Calls f on the part of each X that is in each group, and joins the results.
% Example:
%   means = splitapply(@mean, [1; 2; 6], [1; 2; 1])
groups = varargin{end};
dim = 1 + isrow(groups);
membership = sinter_group_members(groups);
results = cell(numel(membership), max(nargout, 1));
for group = 1:numel(membership)
    members = membership{group};
    if isempty(members)
        error('MATLAB:splitapply:MissingGroupNums', 'Group %d has no members.', group);
    end
    parts = cellfun(@(X) sinter_slice(X, dim, members), varargin(1:end - 1), 'Uniform', false);
    parts = cellfun(@as_arguments, parts, 'UniformOutput', false);
    parts = [parts{:}];
    [results{group, :}] = f(parts{:});
end
varargout = arrayfun(@(k) cat(dim, results{:, k}), 1:size(results, 2), 'UniformOutput', false);
end

function values = as_arguments(X)
% A table stands for its variables.
values = {X};
if istable(X)
    values = arrayfun(@(k) X.(k), 1:width(X), 'UniformOutput', false);
end
end
