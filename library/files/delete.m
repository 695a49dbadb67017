function delete(varargin)
% delete(name, ...)
% delete(handles)
% Removes files, whose names may hold *. It never removes a folder. Given handles, it deletes
% their objects.
% Example:
%   name = tempname; writelines('one', name); delete(name)
narginchk(1, Inf);
if nargin == 1 && isa(varargin{1}, 'double') && ...
        all(isgraphics(varargin{1}) | varargin{1} ~= fix(varargin{1}), 'all')
    sinter_delete(varargin{1});
    return
end
if ~all(cellfun(@(name) ischar(name) || isstring(name) || iscellstr(name), varargin))
    error('MATLAB:DELETE:InvalidInput', 'delete takes names of files, or handle objects.');
end
for names = varargin
    if ischar(names{1})
        delete_matches(names{1});
    else
        cellfun(@delete_matches, cellstr(names{1}));
    end
end
end

function delete_matches(pattern)
paths = sinter_matches(pattern);
if isempty(paths) && ~contains(pattern, '*')
    warning('MATLAB:DELETE:FileNotFound', 'File ''%s'' not found.', pattern);
end
for path = paths
    [kind, is_link] = sinter_entry(path{1});
    if ~strcmp(kind, 'folder') || is_link
        problem = sinter_remove(path{1});
        if ~isempty(problem)
            warning('MATLAB:DELETE:Permission', 'Cannot delete ''%s'': %s.', path{1}, problem);
        end
    elseif ~contains(pattern, '*')
        warning('MATLAB:DELETE:DirectoryDeletion', '''%s'' is a folder. Use rmdir.', pattern);
    end
end
end
