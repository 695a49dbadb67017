function map = turbo(varargin)
% map = turbo(count)
% A rainbow colour map whose lightness changes smoothly.
% Example:
%   map = turbo(4)
stops = [48 18 59; 65 67 167; 71 113 233; 62 155 254; 34 197 226; 26 228 182; 70 248 132; 136 255 78
         185 246 53; 225 221 55; 250 186 57; 253 141 39; 240 91 18; 214 53 6; 175 24 1; 122 4 3];
map = sinter_gradient(stops / 255, varargin{:});
end
