classdef (Abstract) SetGet < handle
% classdef Name < matlab.mixin.SetGet
% Gives a handle class set(h, 'Name', value, ...), set(h, struct), get(h, 'Name') and get(h). Case
% does not matter, and the start of a name will do.
% Example:
%   names = methods('matlab.mixin.SetGet')
    methods
        function set(handles, varargin)
            if isscalar(varargin) && isstruct(varargin{1})
                varargin = [fieldnames(varargin{1}), struct2cell(varargin{1})]';
            elseif isempty(varargin) || mod(numel(varargin), 2) == 1
                error('Sinter:unsupported', '''set'' takes a struct, or names with values.');
            end
            for k = 1:numel(handles)
                each = handles(k);
                for at = 1:2:numel(varargin)
                    each.(sinter_choice('set', varargin{at}, properties(each)')) = varargin{at + 1};
                end
            end
        end
        function values = get(handles, names)
            known = properties(handles)';
            if nargin < 2
                values = cell2struct(get(handles, known), known, 2);
                return
            end
            wanted = cellstr(names);
            values = cell(numel(handles), numel(wanted));
            for k = 1:numel(wanted)
                values(:, k) = {handles.(sinter_choice('get', wanted{k}, known))};
            end
            if isscalar(values) && ~iscell(names)
                values = values{1};
            end
        end
    end
end
