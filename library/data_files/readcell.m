function C = readcell(name, varargin)
% C = readcell(name, Name, value, ...)
% Reads each field of a delimited text file as a number, a text or missing.
% The options are Delimiter, NumHeaderLines, DecimalSeparator, CommentStyle and Encoding.
% Example:
%   name = tempname; writelines(["name,mass", "lead,1.5"], name);
%   readcell(name)
%   delete(name)
C = sinter_read_cells('readcell', name, varargin);
end
