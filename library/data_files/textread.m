function varargout = textread(name, varargin)
% [A, B, ...] = textread(name, format, repeats, Name, value, ...)
% As strread, on the text of a file.
% Example:
%   name = tempname; writelines(["a 1", "b 2"], name);
%   [labels, numbers] = textread(name, '%s %d')
%   delete(name)
[varargout{1:max(nargout, 1)}] = strread(fileread(name), varargin{:});
end
