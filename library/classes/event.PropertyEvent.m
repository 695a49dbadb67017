classdef (Sealed) PropertyEvent < event.EventData
% data = event.PropertyEvent(object)
% What a listener to a property gets second. Its AffectedObject is the one that has the property.
% Example:
%   names = properties('event.PropertyEvent')
    properties (SetAccess = immutable)
        AffectedObject
    end
    methods
        function data = PropertyEvent(object)
            data.AffectedObject = object;
        end
    end
end
