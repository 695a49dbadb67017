function text = vectorize(expression)
% text = vectorize(expression)
% The text of an expression or a function handle, with a dot before each *, / and ^.
% Example:
%   vectorize('x^2 / (1 + x)')
if isa(expression, 'function_handle')
    expression = func2str(expression);
end
text = regexprep(char(expression), '\.?([*/^])', '.$1');
end
