function map = lines(varargin)
% map = lines(count)
% The colours that plots take in turn.
% Example:
%   map = lines(4)
map = sinter_cycle(get(0, 'DefaultAxesColorOrder'), varargin{:});
end
