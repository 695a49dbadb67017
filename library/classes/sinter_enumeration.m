classdef (Abstract, Hidden) sinter_enumeration
% The base of every enumeration. The properties are in the VM's order.
    properties (Access = private)
        sinter_name = ''
        sinter_number
    end
    methods
        function text = char(members)
            text = char(cellstr(members));
        end
        function names = cellstr(members)
            names = reshape({members.sinter_name}, size(members));
        end
        function names = string(members)
            names = string(cellstr(members));
        end
        function tf = eq(a, b)
            if is_text(a) || is_text(b) || (isa(a, class(b)) && ~has_numbers(a))
                tf = string(a) == string(b);
            else
                tf = to_numbers(a) == to_numbers(b);
            end
        end
        function tf = ne(a, b)
            tf = ~eq(a, b);
        end
        function tf = strcmp(a, b)
            tf = strcmp(string(a), string(b));
        end
        function tf = strcmpi(a, b)
            tf = strcmpi(string(a), string(b));
        end
        function varargout = ismember(a, b)
            [varargout{1:max(nargout, 1)}] = ismember(cellstr(a), cellstr(b));
        end
    end
    methods (Hidden)
        function text = sprintf(varargin)
            varargin = cellfun(@to_printable, varargin, 'UniformOutput', false);
            text = sprintf(varargin{:});
        end
        function varargout = fprintf(varargin)
            varargin = cellfun(@to_printable, varargin, 'UniformOutput', false);
            [varargout{1:nargout}] = fprintf(varargin{:});
        end
        function numbers = sinter_numbers(members)
            numbers = reshape([members.sinter_number], size(members));
        end
    end
end

function numbers = to_numbers(value)
if ~isenum(value)
    numbers = value;
elseif ~has_numbers(value)
    numbers = NaN(size(value));
else
    numbers = sinter_numbers(value);
end
end

function value = to_printable(value)
if isenum(value) && ~has_numbers(value)
    value = string(value);
else
    value = to_numbers(value);
end
end

function tf = has_numbers(members)
tf = ~isempty(members) && ~isempty(members(1).sinter_number);
end

function tf = is_text(value)
tf = ischar(value) || isstring(value) || iscellstr(value);
end
