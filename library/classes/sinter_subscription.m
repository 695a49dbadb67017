classdef (Sealed) sinter_subscription < handle
% subscription = sinter_subscription(sources, properties, event, callback)
% The part of a listener that its sources hold. For event.listener and `handle`.
    properties
        EventName
        Callback function_handle
        Enabled (1, 1) logical = true
        Recursive (1, 1) logical = false
        keeper
    end
    properties (Access = private)
        watched = {''} % the properties
        is_running = false
    end
    methods
        function subscription = sinter_subscription(sources, varargin)
            narginchk(3, 4);
            subscription.EventName = char(varargin{end - 1});
            subscription.Callback = varargin{end};
            if nargin == 4
                sinter_choice('addlistener', subscription.EventName, {'PreSet', 'PostSet'});
                subscription.watched = cellstr(varargin{1});
            end
            if ~iscell(sources)
                sources = num2cell(sources);
            end
            for source = reshape(sources, 1, [])
                if nargin == 4
                    cellfun(@(name) sinter_check_observable(source{1}, name), subscription.watched);
                else
                    sinter_check_event(source{1}, subscription.EventName, false);
                end
                others = sinter_listeners(source{1});
                sinter_listeners(source{1}, [others(cellfun(@isvalid, others)), {subscription}]);
            end
        end
    end
    methods (Static)
        function announce(object, property, name, data)
            % As in MATLAB, the newest listener is first, and a callback's error is a warning.
            source = object;
            if ~isempty(property)
                [source, data] = deal(struct('Name', property), event.PropertyEvent(object));
            elseif nargin < 4
                data = event.EventData;
            end
            [data.Source, data.EventName] = deal(source, name);
            for each = flip(sinter_listeners(object))
                if isvalid(each{1}) && wants(each{1}, property, name)
                    deliver(each{1}, source, data);
                end
            end
        end
    end
    methods (Access = private)
        function tf = wants(subscription, property, name)
            tf = subscription.Enabled && (subscription.Recursive || ~subscription.is_running) ...
                 && strcmp(subscription.EventName, name) ...
                 && any(strcmp(subscription.watched, property));
        end
        function deliver(subscription, source, data)
            [was_running, subscription.is_running] = deal(subscription.is_running, true);
            try
                subscription.Callback(source, data);
            catch fault
                warning('MATLAB:callback:error', 'Error in the listener callback for %s:\n%s', ...
                        data.EventName, fault.message);
            end
            if isvalid(subscription)
                subscription.is_running = was_running;
            end
        end
    end
end
