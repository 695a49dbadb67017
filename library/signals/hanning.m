function w = hanning(n, sampling)
% w = hanning(n, 'symmetric' | 'periodic')
% Hann's window without the zeros at its ends, or as hann gives it if it is periodic.
% Example:
%   w = hanning(3)
if nargin > 1 && strcmp(sinter_choice('hanning', sampling, {'symmetric', 'periodic'}), 'periodic')
    w = hann(n, 'periodic');
else
    w = hann(n + 2);
    w = w(2:end - 1);
end
end
