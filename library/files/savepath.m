function status = savepath(file)
% status = savepath(file)
% Writes the search path as a function file, so that path(pathdef) restores it. Sinter reads no path
% at its start, so without a file this saves nothing, and warns or gives a status of 1.
% Example:
%   savepath('pathdef.m');
if nargin > 0
    [~, name] = fileparts(file);
    writelines({['function folders = ', char(name)], ...
                ['folders = ''', strrep(path, '''', ''''''), ''';'], 'end'}, file);
elseif nargout == 0
    warning('MATLAB:SavePath:PathNotSaved', ...
            'The path lasts for this run only. Use addpath or --path in later ones.');
end
if nargout > 0
    status = double(nargin == 0);
end
end
