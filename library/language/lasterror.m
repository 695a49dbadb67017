function fault = lasterror(reset)
% fault = lasterror
% lasterror('reset')
% The message and identifier of the last error, in a struct that rethrow takes. Its stack is empty.
% Example:
%   try, error('Demo:fault', 'It failed.'), catch, end
%   fault = lasterror
[message, identifier] = lasterr;
fault = struct('message', message, 'identifier', identifier, ...
               'stack', struct('file', cell(0, 1), 'name', cell(0, 1), 'line', cell(0, 1)));
if nargin > 0 && isstruct(reset)
    lasterr(sinter_setting(reset, 'message', ''), sinter_setting(reset, 'identifier', ''));
elseif nargin > 0
    sinter_choice('lasterror', reset, {'reset'});
    lasterr('', '');
end
end
