classdef Ellipse
    methods
        function converted = Circle(~)
            converted = 'converted';
        end
    end
end
