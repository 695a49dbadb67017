function [h, w] = freqz(b, varargin)
% [h, w] = freqz(b, a, n, 'whole', fs)
% [h, w] = freqz(b, a, w, fs)
% The response of a digital filter at n frequencies (512) round half or all of the circle, or at
% the given ones: in radians a sample, or in the units of a sampling rate. It draws nothing.
% Example:
%   [h, w] = freqz([1 1], 1, 4)
is_whole = cellfun(@(each) strcmp(each, 'whole'), varargin);
given = {1, 512, 2 * pi};
numbers = varargin(~is_whole);
given(~cellfun(@isempty, numbers)) = numbers(~cellfun(@isempty, numbers));
[a, w, rate] = given{:};
if nargout == 0 || ~isvector(b) || ~all(cellfun(@isnumeric, given))
    error('Sinter:unsupported', '''freqz'' takes vectors of coefficients, and draws no plot.');
elseif isscalar(w)
    w = (0:w - 1)' / w * rate / (2 - any(is_whole));
end
delay = exp(-2i * pi * w / rate);
h = polyval(flip(b), delay) ./ polyval(flip(a), delay);
end
