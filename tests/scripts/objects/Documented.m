classdef Documented
% A class with help.
    methods
        function y = below(~, ...
                           x)
            % Told below.
            y = x;
        end

        % Told above,
        % in two lines.
        function above(~)
        end

        function silent(~)
        end
    end
end
