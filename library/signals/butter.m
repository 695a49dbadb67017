function [b, a, gain] = butter(order, edges, varargin)
% [b, a] = butter(order, edges, 'low' | 'high' | 'bandpass' | 'stop', 's')
% [z, p, k] = butter(...)
% A Butterworth filter. The edges are fractions of the Nyquist frequency, or with 's', for an analogue
% filter, in radians a second. Two edges give twice the order.
% Example:
%   [b, a] = butter(2, 0.25)
[extra, low, high, pass, stop, is_analogue] = ...
    sinter_options('butter', {'low', 'high', 'bandpass', 'stop', 's'}, varargin{:});
sinter_check_whole('butter', order, 1);
if ~isempty(extra) || ~any(numel(edges) == find([~pass && ~stop, ~low && ~high]))
    error('signal:butter:InvalidEdges', ...
          '''low'' and ''high'' take one edge, and ''bandpass'' and ''stop'' take two.');
elseif ~all(edges > 0 & (is_analogue | edges < 1)) || any(diff(edges) <= 0)
    error('signal:butter:FreqsMustBeWithinUnitInterval', ...
          'The edges must rise, and lie between 0 and 1, which is half the sampling rate.');
end
if ~is_analogue
    edges = tan(pi / 2 * edges);
end
[z, p, gain] = analogue_filter(order, edges, high || stop);
if ~is_analogue
    gain = gain * real(prod(1 - z) / prod(1 - p));
    z = [(1 + z) ./ (1 - z); -ones(numel(p) - numel(z), 1)];
    p = (1 + p) ./ (1 - p);
end
[b, a] = deal(z, p);
if nargout < 3
    [b, a] = deal([zeros(1, numel(p) - numel(z)), gain * real(poly(z))], real(poly(p)));
end
end

function [z, p, gain] = analogue_filter(order, edges, is_inverted)
% The prototype's poles lie on the unit circle, so inverting them leaves the same set.
angles = (1 - order:2:order - 1)' / (2 * order);
width = edges(end) - edges(1) * ~isscalar(edges);
p = -width * complex(cospi(angles), sinpi(angles));
gain = width ^ (order * ~is_inverted);
z = zeros(order * (is_inverted || ~isscalar(edges)), 1);
if isscalar(edges)
    return
end
offsets = sqrt((p / 2) .^ 2 - prod(edges));
p = [p / 2 + offsets; p / 2 - offsets];
if is_inverted
    z = repmat([1i; -1i] * sqrt(prod(edges)), order, 1);
end
end
