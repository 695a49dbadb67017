function A = standardizeMissing(A, indicators)
% B = standardizeMissing(A, indicators)
% Makes missing the elements that are among the indicators. For a table, those may be a cell array
% of numbers and texts.
% Example:
%   B = standardizeMissing([1 -99 3], -99)
if istable(A)
    for name = A.Properties.VariableNames
        A.(name{1}) = standardizeMissing(A.(name{1}), of_kind(indicators, A.(name{1})));
    end
elseif isempty(indicators) || isinteger(A) || islogical(A)
    return
elseif isfloat(A)
    A(ismember(A, cast(indicators, class(A)))) = NaN;
elseif iscellstr(A)
    A(ismember(A, indicators)) = {''};
else
    A(ismember(A, indicators)) = missing;
end
end

function chosen = of_kind(indicators, A)
if ~iscell(indicators)
    indicators = {indicators};
end
is_text = cellfun(@(each) ischar(each) || isstring(each), indicators);
chosen = [];
if isnumeric(A)
    chosen = cell2mat(cellfun(@(each) double(each(:)'), ...
                              indicators(cellfun(@isnumeric, indicators)), 'UniformOutput', false));
elseif iscellstr(A) || isstring(A) || iscategorical(A)
    texts = cellfun(@(each) reshape(cellstr(each), 1, []), indicators(is_text), ...
                    'UniformOutput', false);
    chosen = [texts{:}];
end
end
