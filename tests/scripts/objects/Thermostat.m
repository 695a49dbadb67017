classdef Thermostat < matlab.mixin.SetGet
    properties (SetObservable, AbortSet)
        Target = 20
    end
    properties
        Room = 'hall'
    end
    events
        Tripped
    end
    events (NotifyAccess = private)
        Serviced
    end
    methods
        function service(thermostat)
            notify(thermostat, 'Serviced');
        end
    end
end
