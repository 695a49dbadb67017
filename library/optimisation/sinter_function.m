function f = sinter_function(f, extra)
% f = sinter_function(f, extra)
% A handle from a handle, a name or a formula in x. The cell `extra` follows the arguments of each
% call. For library functions.
if ischar(f) || isstring(f)
    f = char(f);
    if ~isvarname(f) && f(1) ~= '@'
        f = ['@(x) ', f];
    end
    f = str2func(f);
elseif isa(f, 'inline')
    f = @(varargin) feval(f, varargin{:});
elseif ~isa(f, 'function_handle')
    error('MATLAB:fcnchk:invalidFunctionSpecifier', ...
          'Expected a function handle or the name of a function, not a %s.', class(f));
end
if ~isempty(extra)
    f = @(varargin) f(varargin{:}, extra{:});
end
end
