classdef Tally < handle
    properties
        count
        next
    end
    methods
        function tally = Tally(count)
            if nargin > 0
                tally.count = count;
            end
        end
    end
end
