classdef (Abstract) handle
% classdef Name < handle
% The base of classes whose objects are shared by reference, and may have a destructor `delete`.
% They may declare events, for notify(object, event, data), addlistener and listener.
% Example:
%   tf = isa(inputParser, 'handle')
    events (NotifyAccess = protected)
        ObjectBeingDestroyed
    end
    methods
        function delete(~)
        end
        function tf = eq(a, b)
            tf = sinter_identity(a) == sinter_identity(b);
        end
        function tf = ne(a, b)
            tf = sinter_identity(a) ~= sinter_identity(b);
        end
        function tf = lt(a, b)
            tf = sinter_identity(a) < sinter_identity(b);
        end
        function tf = gt(a, b)
            tf = sinter_identity(a) > sinter_identity(b);
        end
        function tf = le(a, b)
            tf = sinter_identity(a) <= sinter_identity(b);
        end
        function tf = ge(a, b)
            tf = sinter_identity(a) >= sinter_identity(b);
        end
        function l = addlistener(sources, varargin)
            l = event.listener(sources, varargin{:});
            tie_to_sources(l);
        end
        function l = listener(sources, varargin)
            l = event.listener(sources, varargin{:});
        end
        function notify(sources, name, varargin)
            sinter_check_event(sources, name, true);
            for source = reshape(num2cell(sources), 1, [])
                sinter_subscription.announce(source{1}, '', char(name), varargin{:});
            end
        end
    end
    methods (Sealed)
        function tf = isvalid(handles)
            tf = sinter_validity(handles) == 1;
        end
    end
end
