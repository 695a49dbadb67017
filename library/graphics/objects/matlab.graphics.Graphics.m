classdef Graphics
% handles = matlab.graphics.Graphics(numbers)
% The class of handles to figures, axes and what they hold, with dot access to their properties.
% `class` and `isa` answer with MATLAB's names for each kind.
% Example:
%   h = plot(1:3); h.LineWidth = 2;
    properties (Access = private)
        id = NaN
    end
    methods
        function handles = Graphics(numbers)
            if nargin > 0
                if ~isa(numbers, 'double')
                    error('MATLAB:hg:InvalidHandle', 'A %s is not a graphics handle.', ...
                          class(numbers));
                end
                handles = sinter_handles(numbers);
            end
        end

        function varargout = subsref(handles, path)
            if strcmp(path(1).type, '()')
                values = {handles(path(1).subs{:})};
            elseif ~strcmp(path(1).type, '.')
                error('MATLAB:cellRefFromNonCell', ...
                      'Graphics handles cannot be indexed with braces.');
            elseif is_method(path(1).subs)
                args = [{handles}, path(2:min(end, 2)).subs];
                [varargout{1:nargout}] = feval(path(1).subs, args{:});
                return
            else
                values = get(handles, {path(1).subs});
            end
            if isscalar(path)
                varargout = values;
            else
                [varargout{1:nargout}] = subsref(only(values), path(2:end));
            end
        end

        function handles = subsasgn(handles, path, varargin)
            first = path(1).subs;
            if strcmp(path(1).type, '{}')
                error('MATLAB:cellAssToNonCell', 'Graphics handles cannot be indexed with braces.');
            elseif strcmp(path(1).type, '()') && ~isscalar(path)
                [~] = subsasgn(handles(first{:}), path(2:end), varargin{:});
            elseif strcmp(path(1).type, '()') && isnumeric(varargin{1}) && isempty(varargin{1})
                handles(first{:}) = [];
            elseif strcmp(path(1).type, '()')
                handles(first{:}) = varargin{1};
            elseif isscalar(path)
                if numel(varargin) ~= numel(handles)
                    error('MATLAB:index:expected_one_output_for_assignment', ...
                          'Use set to give ''%s'' one value in %d objects.', first, numel(handles));
                end
                set(handles, {first}, varargin(:));
            else
                value = subsasgn(only(get(handles, {first})), path(2:end), varargin{:});
                if ~isa(value, 'matlab.graphics.Graphics')
                    set(handles, first, value);
                end
            end
        end

        function count = numArgumentsFromSubscript(handles, path, ~)
            count = 1;
            if strcmp(path(end).type, '.') && isscalar(path)
                count = numel(handles);
            elseif strcmp(path(end).type, '.')
                count = numel(subsref(handles, path(1:end-1)));
            end
        end

        function name = class(handles)
            name = sinter_graphic_class(handles);
        end

        function tf = isa(handles, name)
            tf = any(strcmp(name, {class(handles), 'handle', 'matlab.graphics.Graphics'}));
        end

        function numbers = double(handles)
            numbers = sinter_handle_numbers(handles);
        end

        function tf = eq(a, b)
            tf = sinter_handle_numbers(a) == sinter_handle_numbers(b);
        end

        function tf = ne(a, b)
            tf = ~eq(a, b);
        end

        function [tf, places] = ismember(a, b)
            [tf, places] = ismember(sinter_handle_numbers(a), sinter_handle_numbers(b));
        end

        function handles = setdiff(a, b)
            handles = sinter_handles(setdiff(sinter_handle_numbers(a), sinter_handle_numbers(b)));
        end

        function handles = unique(handles, varargin)
            handles = sinter_handles(unique(double(handles), varargin{:}));
        end

        function tf = isvalid(handles)
            tf = isgraphics(handles);
        end

        function tf = isprop(handles, name)
            tf = sinter_has_property(handles, name);
        end

        function names = properties(handles)
            names = fieldnames(get(handles));
        end

        function names = fieldnames(handles)
            names = properties(handles);
        end

        function delete(handles)
            sinter_delete(handles);
        end

        function disp(handles)
            if ~isscalar(handles)
                fprintf('  %s graphics array\n', strjoin(string(size(handles)), 'x'));
            elseif isnan(handles.id)
                fprintf('  GraphicsPlaceholder with no properties.\n');
            elseif ~isgraphics(handles)
                fprintf('  handle to a deleted graphics object\n');
            else
                show_properties(handles);
            end
        end
    end
end

function tf = is_method(name)
tf = any(strcmp(name, {'set', 'get', 'delete', 'isvalid', 'reset', 'addpoints', 'clearpoints'}));
end

function value = only(values)
if ~isscalar(values)
    error('MATLAB:index:expected_one_output_from_expression', ...
          'A property of %d graphics objects cannot be indexed further.', numel(values));
end
value = values{1};
end

function show_properties(handle)
names = {'Number', 'Name', 'String', 'XLim', 'YLim', 'Color', 'FaceColor', 'EdgeColor', ...
         'LineStyle', 'LineWidth', 'Marker', 'Position', 'XData', 'YData', 'ZData', 'CData'};
names = names(cellfun(@(name) isprop(handle, name), names));
parts = strsplit(class(handle), '.');
fprintf('  %s with properties:\n\n', parts{end});
disp(cell2struct(get(handle, names), names, 2));
end
