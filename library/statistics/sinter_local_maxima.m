function [tf, prominence] = sinter_local_maxima(caller, A, args)
% The work of islocalmax, and of islocalmin on the negated array.
[dims, least, flat, separation, most] = sinter_options(caller, ...
    {'MinProminence=', 'FlatSelection=', 'MinSeparation=', 'MaxNumExtrema='}, args{:});
if ~isreal(A)
    error(['MATLAB:', caller, ':ComplexInputArray'], '%s takes a real array.', caller);
end
dims = [dims, {sinter_leading_dim(A)}];
flat = sinter_choice('FlatSelection', flat, {'center', 'first', 'last', 'all'});
[columns, restore] = sinter_columns(A, dims{1});
tf = false(size(columns));
prominence = zeros(size(columns));
for k = 1:size(columns, 2)
    known = find(~isnan(columns(:, k)));
    [first, last, rises] = sinter_peaks(columns(known, k));
    prominence(known(spans(first, last)), k) = repelem([rises; 0], [last - first + 1; 0]);
    kept = find(rises >= max([least, 0]));
    kept = kept(sinter_spaced_peaks(known(first(kept)), known(last(kept)), rises(kept), ...
                                    max([separation, 0])));
    [~, strongest] = maxk(rises(kept), min([most, numel(kept)]));
    tf(known(marked(first(kept(strongest)), last(kept(strongest)), flat)), k) = true;
end
[tf, prominence] = deal(restore(tf), restore(prominence));
end

function places = marked(first, last, flat)
switch flat
    case 'center'
        places = floor((first + last) / 2);
    case 'first'
        places = first;
    case 'last'
        places = last;
    otherwise
        places = spans(first, last);
end
end

function places = spans(first, last)
% first(1):last(1), first(2):last(2) and so on, as one column.
counts = [last(:) - first(:) + 1; 0];
places = (1:sum(counts))' + reshape(repelem([last(:); 0] - cumsum(counts), counts), [], 1);
end
