function type(name)
% type(name)
% Prints a text file. A name without an extension may be that of a function file on the path.
% Example:
%   writelines('x = 1;', 'setting.m');
%   type setting
file = sinter_resolve(name);
if ~isfile(file) && isfile(which(name))
    file = which(name);
end
fprintf('\n%s\n', fileread(file));
end
