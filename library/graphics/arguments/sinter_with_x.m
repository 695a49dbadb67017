function data = sinter_with_x(data)
% Puts the numbers of the points before a lone Y.
if isscalar(data)
    if isvector(data{1})
        data = {1:numel(data{1}), data{1}};
    else
        data = {1:size(data{1}, 1) * ~isempty(data{1}), data{1}};
    end
end
end
