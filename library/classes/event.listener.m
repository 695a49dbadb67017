classdef listener < handle
% l = event.listener(sources, event, callback)
% l = event.listener(sources, properties, 'PreSet' or 'PostSet', callback)
% Calls callback(source, data) when a handle object notifies of the event, or sets a SetObservable
% property, until it is deleted. addlistener(sources, ...) makes one that lasts as long as they do.
% Example:
%   parser = inputParser;
%   l = addlistener(parser, 'ObjectBeingDestroyed', @(~, data) disp(data.EventName));
%   delete(parser)
    properties (Dependent)
        EventName
        Callback
        Enabled
        Recursive
    end
    properties (Access = private)
        subscription % the sources hold this, so they do not keep the listener alive
    end
    methods
        function l = listener(sources, varargin)
            l.subscription = sinter_subscription(sources, varargin{:});
        end
        function delete(l)
            if ~isempty(l.subscription)
                delete(l.subscription);
            end
        end
        function name = get.EventName(l)
            name = l.subscription.EventName;
        end
        function callback = get.Callback(l)
            callback = l.subscription.Callback;
        end
        function tf = get.Enabled(l)
            tf = l.subscription.Enabled;
        end
        function tf = get.Recursive(l)
            tf = l.subscription.Recursive;
        end
        function set.Callback(l, callback)
            l.subscription.Callback = callback;
        end
        function set.Enabled(l, tf)
            l.subscription.Enabled = tf;
        end
        function set.Recursive(l, tf)
            l.subscription.Recursive = tf;
        end
    end
    methods (Hidden)
        function tie_to_sources(l)
            l.subscription.keeper = l;
        end
    end
end
