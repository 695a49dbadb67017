classdef EventData < handle
% classdef Name < event.EventData
% What a listener's callback gets second: the Source and the EventName. A subclass adds to them.
% Example:
%   names = properties('event.EventData')
    properties (SetAccess = ?sinter_subscription)
        Source
        EventName
    end
end
