classdef sinter_waitbar < handle
% What waitbar returns. Like a figure it takes properties and data, of which only Name is shown.
    properties
        Name = ''
        Tag = ''
        UserData = []
    end

    properties (Access = private)
        Message = ''
        Settings = struct()
        Data = struct()
    end

    methods
        function show(bar, fraction, message)
            if nargin > 2
                if ~ischar(message) && ~isstring(message) && ~iscellstr(message)
                    error('MATLAB:waitbar:InvalidSecondInput', ...
                        'A waitbar needs a message, or the handle that waitbar returned.');
                end
                bar.Message = strjoin(cellstr(message), ' ');
            end
            if isempty(bar.Name)
                sinter_draw_bar(fraction, bar.Message);
            else
                sinter_draw_bar(fraction, [char(bar.Name), ': ', bar.Message]);
            end
        end

        function set(bar, varargin)
            if mod(numel(varargin), 2) ~= 0
                error('MATLAB:waitbar:InvalidOptionalArgsPass', 'Each name needs a value.');
            end
            for k = 1:2:numel(varargin)
                own = own_property(varargin{k});
                if isempty(own)
                    warn_of_window(varargin{k});
                    bar.Settings.(lower(varargin{k})) = varargin{k + 1};
                else
                    bar.(own) = varargin{k + 1};
                end
            end
        end

        function value = get(bar, name)
            own = own_property(name);
            if ~isempty(own)
                value = bar.(own);
            elseif isfield(bar.Settings, lower(name))
                value = bar.Settings.(lower(name));
            else
                error('Sinter:unsupported', 'A waitbar has no property ''%s''.', name);
            end
        end

        function setappdata(bar, name, value)
            bar.Data.(name) = value;
        end

        function value = getappdata(bar, name)
            value = [];
            if isfield(bar.Data, name)
                value = bar.Data.(name);
            end
        end

        function is_open = ishandle(bar)
            is_open = isvalid(bar);
        end

        function is_open = ishghandle(bar)
            is_open = isvalid(bar);
        end

        function is_open = isgraphics(bar)
            is_open = isvalid(bar);
        end

        function close(bar, ~)
            delete(bar);
        end

        function delete(~)
            sinter_draw_bar();
        end
    end
end

function own = own_property(name)
names = {'Name', 'Tag', 'UserData'};
own = [names{strcmpi(name, names)}];
end

function warn_of_window(name)
persistent warned
if ~any(strcmpi(name, warned))
    warned = [warned, {char(name)}];
    warning('Sinter:waitbar:window', 'A waitbar has no window, so its %s has no effect.', name);
end
end
