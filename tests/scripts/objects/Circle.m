classdef Circle < Ellipse
    methods
        function circle = Circle(~)
        end
    end
end
