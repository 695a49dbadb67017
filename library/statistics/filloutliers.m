function [A, tf, low, high, centre] = filloutliers(A, fill, varargin)
% [B, tf, low, high, centre] = filloutliers(A, fill, method, dim, 'ThresholdFactor', factor)
% Replaces outliers by a number, by the 'center', by the nearer threshold with 'clip', or by a
% method of interp1, such as 'linear'. The methods that find them are those of isoutlier.
% Example:
%   B = filloutliers([57 59 60 100 59 58], 'linear')
[tf, low, high, centre, dim] = sinter_outliers('filloutliers', A, varargin);
if isnumeric(fill)
    A(tf) = fill;
    return
end
fill = sinter_choice('filloutliers', fill, {'center', 'clip', 'previous', 'next', 'nearest', ...
                                            'linear', 'spline', 'pchip', 'makima'});
switch fill
    case 'center'
        replacements = centre + zeros(size(A));
    case 'clip'
        replacements = min(max(A, low), high);
    otherwise
        replacements = A;
        replacements(tf) = NaN;
        replacements = fillmissing(replacements, fill, dim);
end
A(tf) = replacements(tf);
end
