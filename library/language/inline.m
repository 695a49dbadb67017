classdef (Sealed) inline
% f = inline(expression, name, ...)
% f = inline(expression, n)
% A function from the text of an expression. Its inputs are the given names, or x and P1 to Pn, or
% those that symvar finds. It has the methods formula, argnames, char, vectorize, feval and nargin.
% Example:
%   f = inline('x^2 + y');
%   f(3, 1)
    properties (Access = private)
        expression = '0'
        inputs = {'x'}
        callable = @(x) 0
    end
    methods
        function f = inline(expression, varargin)
            if nargin == 0
                return
            elseif nargin == 1
                varargin = symvar(expression);
            elseif isnumeric(varargin{1})
                varargin = [{'x'}, compose('P%d', 1:varargin{1})];
            end
            f.expression = strtrim(char(expression));
            if ~isempty(varargin)
                f.inputs = strtrim(cellfun(@char, varargin(:), 'UniformOutput', false));
            end
            f.callable = str2func(['@(', strjoin(f.inputs, ','), ') ', f.expression]);
        end
        function varargout = feval(f, varargin)
            [varargout{1:max(nargout, 1)}] = f.callable(varargin{:});
        end
        function varargout = subsref(f, steps)
            if numel(steps) > 1 || ~strcmp(steps.type, '()')
                error('MATLAB:Inline:subsref:invalidSubscript', ...
                      'An inline function can only be called.');
            end
            [varargout{1:max(nargout, 1)}] = f.callable(steps.subs{:});
        end
        function text = formula(f)
            text = f.expression;
        end
        function text = char(f)
            text = f.expression;
        end
        function names = argnames(f)
            names = f.inputs;
        end
        function names = symvar(f)
            names = f.inputs;
        end
        function count = nargin(f)
            count = numel(f.inputs);
        end
        function f = vectorize(f)
            f = inline(vectorize(f.expression), f.inputs{:});
        end
        function disp(f)
            fprintf('     Inline function:\n     f(%s) = %s\n', ...
                    strjoin(f.inputs, ','), f.expression);
        end
    end
end
