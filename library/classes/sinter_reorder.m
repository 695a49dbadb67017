function A = sinter_reorder(name, A, varargin)
% B = sinter_reorder(name, A, ...)
% flip, circshift and their kin, for a class with its own `size` and `subsref`.
subscripts = arrayfun(@(extent) 1:extent, size(A), 'UniformOutput', false);
leading = max([1, find(size(A) ~= 1, 1)]);
switch name
    case {'flip', 'flipdim', 'flipud', 'fliplr'}
        dims = [varargin{:}, find(strcmp(name, {'flipud', 'fliplr'})), leading];
        subscripts{dims(1)} = size(A, dims(1)):-1:1;
    case 'circshift'
        shifts = varargin{1};
        dims = 1:numel(shifts);
        if isscalar(shifts)
            dims = [varargin{2:end}, leading];
        end
        for k = 1:numel(shifts)
            subscripts{dims(k)} = circshift(1:size(A, dims(k)), shifts(k));
        end
    case 'sinter_slice'
        subscripts{varargin{1}} = varargin{2};
end
A = A(subscripts{:});
end
