function N = sinter_normalise_counts(N, normalization, total, widths)
% The counts of bins as the Normalization of histcounts asks for them.
switch lower(char(normalization))
    case {'', 'count'}
    case 'probability'
        N = N / total;
    case 'percentage'
        N = 100 * N / total;
    case 'countdensity'
        N = N ./ widths;
    case 'pdf'
        N = N ./ (total * widths);
    case 'cumcount'
        N = cumsum(N);
    case 'cdf'
        N = cumsum(N) / total;
    otherwise
        error('MATLAB:histcounts:InvalidNormalization', ...
              'Unknown normalization ''%s''.', normalization);
end
end
