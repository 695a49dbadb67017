function f = fcnchk(f, varargin)
% f = fcnchk(f, name, ..., 'vectorized')
% Something that feval can call: a handle from a name, an inline function from an expression in the
% given variables, and a handle or an inline function as it is.
% Example:
%   f = fcnchk('x^2', 'vectorized');
is_vectorized = nargin > 1 && strcmp(varargin{end}, 'vectorized');
if ~ischar(f) && ~isstring(f)
    sinter_function(f, {});
elseif isvarname(char(f)) || startsWith(f, '@')
    f = str2func(f);
else
    f = inline(f, varargin{1:end - is_vectorized});
end
if is_vectorized && isa(f, 'inline')
    f = vectorize(f);
end
end
