function y = clip(x, low, high)
% y = clip(x, low, high)
% Brings each element within the bounds. NaN stays.
% Example:
%   y = clip([-2 0.5 3], 0, 1)
if ~isreal(x) || any(low > high, 'all')
    error('MATLAB:clip:InvalidBounds', 'clip takes real numbers, and bounds that are in order.');
end
y = cast(min(max(x, low, 'includenan'), high, 'includenan'), class(x));
end
